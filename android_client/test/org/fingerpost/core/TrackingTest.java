package org.fingerpost.core;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import java.util.List;
import org.fingerpost.core.base.Console;
import org.fingerpost.core.scan.Reading;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Remedy;
import org.fingerpost.core.screen.TrackScreen;
import org.fingerpost.core.site.Position;
import org.fingerpost.support.PhoneAndServer;
import org.fingerpost.support.SimulatedPhone;
import org.junit.Before;
import org.junit.Test;

public class TrackingTest extends PhoneAndServer {
  @Before
  public void pair() {
    pairWith(server);
  }

  @Test
  public void theFixIsDrawnOnItsPlan() {
    startAndScan();
    TrackScreen track = phone.screen.track;
    assertEquals("Floor 7 · (2.0, 3.0) m", track.headline);
    assertEquals("Within 2.7 m · near A · 1 s ago", track.detail);
    assertEquals(0, track.scene.marker.position.distanceTo(new Position(2, 3)), 0);
    assertEquals(Math.hypot(2.5, 1), track.scene.marker.radiusM, 0);
    assertEquals(phone.plansFolder(), track.scene.picture.getParentFile());
    assertEquals("Tracking", phone.screen.notification);
  }

  @Test
  public void withoutAPlanOrCoordinatesTheFixIsText() {
    server.fix = "{'status':'ok','rp':'9','x':1,'y':1,'floor':'8','radius':4}";
    startAndScan();
    assertNull(phone.screen.track.scene);
    server.fix = "{'status':'ok','rp':'Kitchen','x':null,'y':null,'floor':null,'confidence':0.71}";
    startAndScan();
    assertNull(phone.screen.track.scene);
    assertEquals("Kitchen", phone.screen.track.headline);
    assertContains(phone.screen.track.detail, "71% sure");
  }

  @Test
  public void anUnknownFixTakesTheDotAwayAndGivesTheReason() {
    startAndScan();
    server.fix = "{'status':'unknown','reason':'No known access point.'}";
    startAndScan();
    assertNull(phone.screen.track.scene.marker);
    assertEquals("No known access point.", phone.screen.track.detail);
  }

  @Test
  public void anOldFixIsNotShownAsCurrent() {
    startAndScan();
    server.goDown();
    phone.time.pass(20_000);
    assertTrue(phone.screen.track.scene.marker.stale);
    assertContains(phone.screen.track.headline, "Last seen");
  }

  @Test
  public void networkNamesAndOptedOutNetworksAreNotSent() {
    phone.air.add(List.of(
        new Reading("02:00:00:00:00:0a", "secret", -50, 2412, 0),
        new Reading("02:00:00:00:00:0b", "home_nomap", -50, 2412, 0)));
    track(1);
    String sent = server.stored.values().toString();
    assertContains(sent, "02:00:00:00:00:0a");
    assertFalse(sent.contains("secret") || sent.contains("00:0b"));
  }

  @Test
  public void scansFollowEachOtherWithoutAPause() {
    phone.perform(Action.START_TRACKING);
    phone.time.pass(300_000);
    assertEquals(100, server.stored.size());
  }

  @Test
  public void aThrottledPhoneUsesItsAllowanceAndNeverExceedsIt() {
    phone.conditions.throttleSwitchOn = true;
    for (int i = 0; i < 60; i++) {
      phone.perform(Action.STOP_TRACKING);
      phone.perform(Action.START_TRACKING);
      phone.time.pass(10_000);
    }
    assertEquals(0, phone.refusals);
    assertEquals(20, server.stored.size());
    assertEquals(List.of("Android allows only one scan in 30 s"), phone.warnings());
  }

  @Test
  public void cachedResultsAreNotSentAgain() {
    startAndScan();
    phone.radioStuck = true;
    phone.time.pass(90_000);
    assertEquals(1, server.stored.size());
    assertEquals(List.of("No new scans are coming"), phone.warnings());
  }

  @Test
  public void eachObstacleIsExplainedWithItsSetting() {
    phone.conditions.locationPermitted = false;
    phone.conditions.locationOn = false;
    phone.conditions.wifiCanScan = false;
    assertBlockedBy(Remedy.LOCATION_PERMISSION);
    phone.conditions.locationPermitted = true;
    assertBlockedBy(Remedy.LOCATION_SETTINGS);
    phone.conditions.apiLevel = 17;
    assertBlockedBy(Remedy.WIFI_SETTINGS);
  }

  @Test
  public void trackingResumesWhenLocationComesBackOn() {
    startAndScan();
    phone.conditions.locationOn = false;
    phone.time.pass(30_000);
    assertEquals("Location is switched off", phone.screen.notification);
    assertEquals(1, server.stored.size());
    phone.conditions.locationOn = true;
    phone.time.pass(5_000);
    assertEquals(2, server.stored.size());
  }

  @Test
  public void theWorstBatteryRestrictionIsShownWhileTracking() {
    phone.conditions.batteryOptimised = true;
    phone.time.pass(1_000);
    assertEquals(List.of(), phone.warnings());
    startAndScan();
    assertEquals(Remedy.BATTERY_EXEMPTION, firstRemedy());
    phone.conditions.batterySaverOn = true;
    assertEquals(Remedy.BATTERY_SAVER, firstRemedy());
    phone.conditions.backgroundRestricted = true;
    phone.conditions.samsung = true;
    assertEquals(Remedy.APP_DETAILS, firstRemedy());
    assertContains(phone.screen.warnings.get(0).text, "Never sleeping apps");
  }

  @Test
  public void aKilledAppSaysSoOnceAndOffersToResume() {
    startAndScan();
    phone.restart();
    assertFalse(phone.screen.scanning);
    phone.answer("Resume");
    assertTrue(phone.screen.scanning);
    phone.perform(Action.STOP_EVERYTHING);
    phone.restart();
    assertNull(phone.screen.question);
  }

  @Test
  public void aRefusedServiceStopsScanningAndSaysSo() {
    startAndScan();
    phone.engine.serviceRefused("not allowed");
    phone.time.pass(0);
    assertFalse(phone.screen.scanning);
    assertContains(phone.screen.question.text, "not allowed");
  }

  @Test
  public void anIdleAppInTheBackgroundDoesNothing() {
    track(2);
    phone.engine.setVisible(false);
    phone.time.pass(2_000);
    assertTrue(phone.time.idle());
    phone.startScan();
    phone.time.pass(10_000);
    assertEquals(2, server.stored.size());
  }

  @Test
  public void theConsoleKeepsTheNewestLines() {
    track(200);
    List<Console.Line> lines = phone.screen.console;
    assertEquals(Console.MAX_LINES, lines.size());
    assertContains(lines.get(lines.size() - 2).text, "Scan of 2 access points · tracking");
    assertContains(
        lines.get(lines.size() - 1).text, "Sent 1 scan · Floor 7 · (2.0, 3.0) m · queue 0");
  }

  private void startAndScan() {
    phone.perform(Action.START_TRACKING);
    phone.time.pass(SimulatedPhone.SWEEP_MS);
  }

  private Remedy firstRemedy() {
    phone.time.pass(1_000);
    return phone.screen.warnings.get(0).choices.get(0).remedy;
  }

  private void assertBlockedBy(Remedy remedy) {
    phone.perform(Action.START_TRACKING);
    assertFalse(phone.screen.scanning);
    assertEquals(remedy, phone.screen.blocker.choices.get(0).remedy);
    assertEquals(phone.screen.blocker.title, phone.screen.question.title);
  }
}
