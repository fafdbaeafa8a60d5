package org.fingerpost.core;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.fingerpost.core.motion.Sensor;
import org.fingerpost.core.scan.Reading;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Marker;
import org.fingerpost.support.MovingPhoneAndServer;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Before;
import org.junit.Test;

/** The phone is throttled, so its sweeps go out with the scans at 4 s, 35 s, 66 s and so on. */
public class MotionTrackingTest extends MovingPhoneAndServer {
  private static final List<String> THROTTLED = List.of("Android allows only one scan in 30 s");

  @Before
  public void throttle() {
    phone.conditions.throttleSwitchOn = true;
  }

  @Test
  public void aWalkerSendsAScanEverySecondWithEverySensor() {
    trackFor(60);
    assertEquals(60, scans().size());
    assertEquals(2, scansWithReadings().size());
    JSONObject motion = scans().get(9).optJSONObject("motion");
    for (String name : List.of("accelerometer", "gyroscope", "magnetometer", "rotation")) {
      assertEquals(25, motion.optJSONArray(name).length());
    }
    assertEquals(12.5, motion.optJSONArray("pressure").length(), 0.5);
    assertEquals("[990,0,0,0,1]", motion.optJSONArray("rotation").opt(0).toString());
  }

  @Test
  public void windowsAbutEvenAfterAnOutageAndARestart() {
    server.goDown();
    trackFor(40);
    server.recover();
    phone.restart();
    List<Long> agesMs = new ArrayList<>();
    for (JSONObject scan : scans()) {
      agesMs(scan).forEach(ageMs -> agesMs.add(scan.optLong("age_ms") + ageMs));
    }
    assertEquals(40 * 25, agesMs.size());
    for (int i = 1; i < agesMs.size(); i++) {
      assertEquals(40, agesMs.get(i - 1) - agesMs.get(i));
    }
  }

  @Test
  public void aSweepWaitsForTheNextTickAndKeepsItsTrueAges() {
    phone.time.pass(600);
    phone.perform(Action.START_TRACKING);
    phone.time.pass(3_399);
    assertEquals("The first 400 ms were too short for a scan", 35, agesMs(scans().get(0)).size());
    assertEquals(List.of(), scansWithReadings());
    phone.time.pass(1);
    JSONArray readings = scansWithReadings().get(0).optJSONArray("readings");
    assertEquals(2_400, readings.optJSONObject(0).optInt("age_ms"));
    assertEquals(1_400, readings.optJSONObject(1).optInt("age_ms"));
  }

  @Test
  public void twoSweepsWithinATickShareAScan() {
    phone.time.pass(100);
    phone.perform(Action.START_TRACKING);
    phone.time.pass(500);
    phone.air.add(List.of(ap("a", -50), ap("b", -60)));
    phone.air.add(List.of(ap("b", -61), ap("c", -70)));
    phone.startScan();
    phone.time.pass(4_000);
    JSONArray readings = scansWithReadings().get(0).optJSONArray("readings");
    assertEquals(3, readings.length());
    assertEquals(-61, readings.optJSONObject(1).optInt("rssi"));
  }

  @Test
  public void aSweepHeldUpBySleepKeepsItsOwnTime() {
    phone.time.pass(500);
    trackFor(3);
    phone.time.sleep(600_000);
    phone.time.pass(1_000);
    JSONObject scan = scansWithReadings().get(0);
    assertEquals(601_500, scan.optInt("age_ms"));
    assertFalse(scan.has("motion"));
  }

  @Test
  public void aPhoneThatLiesStillSendsSeldomAndOnlyItsLastTwoSeconds() {
    phone.sensors.shaking = false;
    phone.perform(Action.START_TRACKING);
    List<Integer> sentAtS = new ArrayList<>();
    for (int second = 1; second <= 70; second++) {
      if (sentIn(1) > 0) {
        sentAtS.add(second);
      }
    }
    assertEquals(List.of(1, 2, 4, 19, 34, 35, 50, 65, 66), sentAtS);
    assertEquals(50, agesMs(scans().get(3)).size());
    assertEquals("Nothing is sent twice", 25, agesMs(scans().get(5)).size());
  }

  @Test
  public void theFirstStepIsSentAtOnceWithTheSecondBeforeIt() {
    phone.sensors.shaking = false;
    trackFor(10);
    phone.sensors.shaking = true;
    assertEquals(1, sentIn(1));
    assertEquals(50, agesMs(scans().get(3)).size());
    assertEquals(5, sentIn(5));
    phone.sensors.shaking = false;
    assertEquals("A gap follows only still scans", 2, sentIn(10));
  }

  @Test
  public void aSmoothTurnOrALiftIsNotStillness() {
    phone.sensors.shaking = false;
    trackFor(5);
    phone.sensors.yawDeg = 360 + 5;
    phone.sensors.pressureHpa -= 0.05;
    assertEquals(0, sentIn(2));
    phone.sensors.yawDeg = 15;
    assertEquals(1, sentIn(1));
    assertEquals(2, sentIn(4));
    phone.sensors.pressureHpa -= 0.3;
    assertEquals(1, sentIn(1));
  }

  @Test
  public void sensorsThatFallSilentCostNoReadings() {
    phone.sensors.silent = true;
    trackFor(70);
    assertEquals(List.of("", "", ""), server.storedField("motion"));
  }

  @Test
  public void theSensorsRunOnlyWhileScansAreWanted() {
    assertFalse(phone.sensors.listening());
    trackFor(2);
    assertTrue(phone.sensors.listening());
    phone.conditions.locationOn = false;
    phone.time.pass(1_000);
    assertFalse(phone.sensors.listening());
    phone.conditions.locationOn = true;
    phone.time.pass(1_000);
    assertTrue(phone.sensors.listening());
    phone.perform(Action.STOP_TRACKING);
    assertFalse(phone.sensors.listening());
    assertEquals(0, sentIn(5));
  }

  @Test
  public void failedStorageStopsTheSensorsToo() {
    trackFor(2);
    phone.engine.setVisible(false);
    phone.time.pass(0);
    phone.sqlite.run("PRAGMA query_only = 1");
    phone.time.pass(1_000);
    assertFalse(phone.screen.scanning || phone.sensors.listening());
  }

  @Test
  public void throttlingIsAWarningOnlyWhereMotionCannotCarryTheDot() {
    trackFor(5);
    assertEquals(List.of(), phone.warnings());
    phone.sensors.present.remove(Sensor.ROTATION);
    phone.restart();
    assertEquals(THROTTLED, phone.warnings());
  }

  @Test
  public void anOlderServerIsSentWiFiAlone() {
    server.fix = "{'status':'ok','x':2,'y':3,'floor':'7','radius':3}";
    server.fixWithoutReadings = "{'status':'unknown','reason':'No readings.'}";
    trackFor(70);
    assertEquals("Three were sent before its first fix", 3 + 3, scans().size());
    assertFalse(phone.sensors.listening());
    assertEquals(THROTTLED, phone.warnings());
  }

  @Test
  public void theDotHasAHeadingAndNamesItsSources() {
    trackFor(5);
    assertEquals(90, marker().headingDeg, 0);
    assertEquals("Within 3.0 m · 0 s ago\nFrom Wi-Fi, motion, magnetic field",
        phone.screen.track.detail);
    server.fix = fix("'heading':null,'still':true,'sources':['wifi','barometer']");
    phone.time.pass(1_000);
    assertNull(marker().headingDeg);
    assertContains(phone.screen.track.detail, "From Wi-Fi, barometer · still");
  }

  @Test
  public void motionThatGivesNoPositionHidesNoReason() {
    server.fix = "{'status':'unknown','reason':'No known access point.'}";
    server.fixWithoutReadings = "{'status':'unknown','reason':'No Wi-Fi yet.'}";
    trackFor(2);
    assertEquals("Locating…", phone.screen.track.headline);
    phone.time.pass(10_000);
    assertEquals("No known access point.", phone.screen.track.detail);
  }

  @Test
  public void aWalkersFixWidensAtOnceAndSoonLosesItsColourAndHeading() {
    trackFor(5);
    server.goDown();
    phone.time.pass(4_000);
    assertEquals(5, marker().radiusM, 1e-9);
    assertContains(phone.screen.track.detail, "Within 5.0 m · 4 s ago");
    phone.time.pass(12_000);
    assertTrue(marker().stale);
    assertNull(marker().headingDeg);
  }

  @Test
  public void aStillFixKeepsItsRadiusForHalfAMinuteAndNoneGrowsForEver() {
    server.fix = fix("'still':true,'sources':['wifi','motion']");
    trackFor(5);
    phone.sensors.shaking = false;
    server.goDown();
    phone.time.pass(30_000);
    assertEquals(3, marker().radiusM, 0);
    assertFalse(marker().stale);
    phone.time.pass(4_000);
    assertEquals(5, marker().radiusM, 1e-9);
    phone.time.pass(400_000);
    assertEquals(Math.hypot(3, 300), marker().radiusM, 1e-9);
    assertTrue(marker().stale);
  }

  @Test
  public void theConsoleHasNoLineForEachSecond() {
    int before = phone.screen.console.size();
    trackFor(35);
    assertEquals(
        List.of(
            "Scan of 2 access points with motion · tracking",
            "Sent 4 scans · Floor 7 · (2.0, 3.0) m · queue 0",
            "Sent 30 scans · Floor 7 · (2.0, 3.0) m · queue 0",
            "Scan of 2 access points with motion · tracking",
            "Sent 1 scan · Floor 7 · (2.0, 3.0) m · queue 0"),
        phone.screen.console.stream().skip(before).map(line -> line.text.split("  ")[1]).toList());
  }

  private void trackFor(int seconds) {
    phone.perform(Action.START_TRACKING);
    phone.time.pass(seconds * 1_000L);
  }

  private int sentIn(int seconds) {
    int before = server.stored.size();
    phone.time.pass(seconds * 1_000L);
    return server.stored.size() - before;
  }

  private Marker marker() {
    return phone.screen.track.scene.marker;
  }

  private static Reading ap(String bssid, int rssiDbm) {
    return new Reading(bssid, "", rssiDbm, 2412, 0);
  }
}
