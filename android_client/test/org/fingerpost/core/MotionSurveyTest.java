package org.fingerpost.core;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.List;
import org.fingerpost.core.scan.Reading;
import org.fingerpost.core.screen.Action;
import org.fingerpost.support.MovingPhoneAndServer;
import org.json.JSONObject;
import org.junit.Test;

public class MotionSurveyTest extends MovingPhoneAndServer {
  @Test
  public void aWalkIsLabelledEverySecondAtTheScansTimeEvenInAPause() {
    phone.perform(Action.WALK_MODE);
    phone.tap(0, 5);
    phone.time.pass(4_000);
    phone.tap(4, 5);
    phone.sensors.shaking = false;
    phone.time.pass(5_000);
    phone.tap(4, 5);
    assertEquals(List.of("1", "2", "3", "4", "4", "4", "4", "4", "4"), server.storedField("x"));
    assertEquals(2, scansWithReadings().size());
    scans().forEach(scan -> assertEquals(25, agesMs(scan).size()));
  }

  @Test
  public void undoTakesALegsMotionWithIt() {
    phone.perform(Action.WALK_MODE);
    phone.tap(0, 5);
    for (int x : new int[] {2, 7}) {
      phone.time.pass(x * 1_000);
      phone.tap(x, 5);
    }
    phone.perform(Action.STOP_CAPTURE);
    phone.perform(Action.ASK_UNDO);
    phone.answer("Remove");
    assertEquals(List.of("1", "2"), server.storedField("x"));
  }

  @Test
  public void aStandingCaptureCountsOnlySweepsAndEachCarriesTheAttitude() {
    phone.perform(Action.SET_QUOTA, "2");
    capture("A");
    assertEquals(List.of("north", "north", "east", "east", "south", "south", "west", "west"),
        server.storedField("direction"));
    assertEquals(8, scansWithReadings().size());
    for (JSONObject scan : scans()) {
      assertEquals(25, scan.optJSONObject("motion").optJSONArray("rotation").length());
    }
  }

  @Test
  public void samplesFromBeforeTheSurveyorStoodAsToldGetNoDirection() {
    phone.perform(Action.START_TRACKING);
    phone.time.pass(2_500);
    phone.perform(Action.PICK_POINT, "A");
    phone.perform(Action.START_CAPTURE);
    phone.time.pass(100);
    phone.announce(new Reading("02:00:00:00:00:09", "", -50, 2412, phone.time.uptimeMs()));
    phone.time.pass(400);
    JSONObject scan = scansWithReadings().get(0);
    assertEquals("north", scan.optString("direction"));
    assertEquals(470, (long) agesMs(scan).get(0));
  }

  @Test
  public void throttlingStillMattersToASurvey() {
    phone.conditions.throttleSwitchOn = true;
    phone.perform(Action.PICK_POINT, "A");
    phone.perform(Action.START_CAPTURE);
    phone.answer("Survey slowly");
    assertTrue(phone.screen.scanning);
    assertEquals(List.of("Android allows only one scan in 30 s"), phone.warnings());
  }
}
