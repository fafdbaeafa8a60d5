package org.fingerpost.core;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Remedy;
import org.fingerpost.core.site.Place;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.survey.Signal;
import org.fingerpost.support.PhoneAndServer;
import org.junit.Before;
import org.junit.Test;

public class StandingSurveyTest extends PhoneAndServer {
  @Before
  public void pair() {
    pairWith(server);
    phone.perform(Action.SET_QUOTA, "2");
  }

  @Test
  public void aCaptureTurnsThroughFourDirectionsAndStopsByItself() {
    capture("A");
    phone.time.pass(60_000);
    assertEquals(List.of("north", "north", "east", "east", "south", "south", "west", "west"),
        server.storedField("direction"));
    assertEquals(List.of(Signal.TURN, Signal.TURN, Signal.TURN, Signal.DONE), phone.signals);
    assertEquals("1 of 3 points done", phone.screen.survey.headline);
    phone.perform(Action.START_CAPTURE);
    assertFalse("The finished point is no longer picked", phone.screen.scanning);
  }

  @Test
  public void scansHeardBeforeTheStartOrDuringATurnGetNoLabel() {
    phone.perform(Action.START_TRACKING);
    phone.time.pass(2_000);
    phone.perform(Action.PICK_POINT, "A");
    phone.perform(Action.START_CAPTURE);
    phone.passUntil(() -> phone.signals.size() == 1);
    assertEquals("Turn to face east →", phone.screen.survey.headline);
    phone.passUntil(() -> phone.signals.size() == 2);
    assertEquals(
        List.of("", "north", "north", "", "east", "east"), server.storedField("direction"));
  }

  @Test
  public void aStuckRadioEndsTheCaptureWithNothingLabelled() {
    track(1);
    phone.radioStuck = true;
    capture("A");
    assertEquals(List.of(Signal.STOPPED), phone.signals);
    assertContains(phone.screen.survey.detail, "No new scan came for 75 s. Stopped at 0 of 8");
    assertEquals(List.of(""), server.storedField("rp"));
  }

  @Test
  public void anInterruptedPointAsksOnlyForWhatIsMissing() {
    phone.perform(Action.PICK_POINT, "A");
    phone.perform(Action.START_CAPTURE);
    phone.passUntil(() -> phone.screen.survey.scansTaken == 3);
    phone.restart();
    phone.perform(Action.PICK_POINT, "A");
    assertContains(phone.screen.survey.detail, "3 of 8 scans so far. Stand there and face east");
    phone.capture();
    assertEquals(2, Collections.frequency(server.storedField("direction"), "east"));
    assertEquals(8, server.stored.size());
  }

  @Test
  public void theTimeLeftIsCloseToTheTimeTaken() {
    phone.perform(Action.SET_QUOTA, "5");
    track(10);
    phone.perform(Action.PICK_POINT, "A");
    long promisedS = Long.parseLong(phone.screen.survey.button.label.split(" ")[3]);
    long startMs = phone.time.uptimeMs();
    phone.capture();
    assertEquals(promisedS, (phone.time.uptimeMs() - startMs) / 1000.0, 0.15 * promisedS);
    assertContains(phone.screen.survey.detail, "About 3 min of scanning left");
  }

  @Test
  public void aThrottledPhoneIsLedToTheSwitchFirst() {
    phone.conditions.throttleSwitchOn = true;
    phone.perform(Action.PICK_POINT, "A");
    phone.perform(Action.START_CAPTURE);
    assertFalse(phone.screen.scanning);
    assertContains(phone.screen.question.text, "4 min instead of 45 s");
    assertEquals(Remedy.ABOUT_PHONE, phone.screen.question.choices.get(0).remedy);
    phone.conditions.developerOptionsOn = true;
    phone.perform(Action.START_CAPTURE);
    assertEquals(Remedy.DEVELOPER_OPTIONS, phone.screen.question.choices.get(0).remedy);
    phone.conditions.apiLevel = 28;
    phone.perform(Action.START_CAPTURE);
    assertContains(phone.screen.question.text, "no switch");
    phone.answer("Survey slowly");
    phone.passUntil(() -> !phone.screen.scanning);
    assertEquals(8, server.stored.size());
  }

  @Test
  public void aTapPicksANearbyPointOrMakesOne() {
    phone.tap(2.3, 3.1);
    assertEquals("A", phone.screen.survey.headline);
    phone.tap(-5, 3);
    assertEquals("A", phone.screen.survey.headline);
    phone.tap(12.44, 6.06);
    phone.capture();
    Place made = server.places.get("7 (12.4, 6.1)");
    assertEquals("7", made.floor);
    assertEquals(0, made.position.distanceTo(new Position(12.4, 6.1)), 0);
  }

  @Test
  public void aFinishedPointDoesNotSwallowATapTwoStepsAway() {
    assertEquals("A", tapOnWholeFloor(2, 5));
    phone.capture();
    assertEquals("7 (2.0, 5.0)", tapOnWholeFloor(2, 5));
    assertEquals("A", tapOnWholeFloor(2, 3.5));
  }

  @Test
  public void nothingChangesTheLabelOfARunningCapture() {
    phone.perform(Action.PICK_POINT, "A");
    phone.perform(Action.START_CAPTURE);
    phone.tap(30, 3);
    phone.perform(Action.PICK_FLOOR, "8");
    phone.perform(Action.PICK_POINT, "B");
    phone.passUntil(() -> !phone.screen.scanning);
    assertEquals(Collections.nCopies(8, "A"), server.storedField("rp"));
  }

  @Test
  public void roomsAreMatchedInAnyCaseButNotAcrossFloors() {
    phone.perform(Action.PICK_FLOOR, "8");
    phone.perform(Action.ASK_ROOM);
    phone.answer("OK", " Küche ");
    phone.capture();
    assertNull(server.places.get("Küche").position);
    assertEquals("8", server.places.get("Küche").floor);
    phone.perform(Action.NAME_ROOM, "KÜCHE");
    assertEquals("Küche", phone.screen.survey.headline);
    phone.perform(Action.PICK_FLOOR, "7");
    phone.perform(Action.NAME_ROOM, "Küche");
    assertContains(phone.screen.question.text, "on floor 8");
  }

  @Test
  public void aSiteWithNoFloorsCanBeSurveyedByRoom() {
    server.floors = "[]";
    server.places.clear();
    phone.restart();
    assertEquals(Action.ASK_ROOM, phone.screen.survey.button.action);
    phone.perform(Action.NAME_ROOM, "Hall");
    phone.capture();
    assertEquals(Collections.nCopies(8, ""), server.storedField("floor"));
    assertEquals("1 of 1 point done", phone.screen.survey.headline);
  }

  @Test
  public void badInputIsRefusedWithItsRule() {
    for (String count : List.of("", "0", "-1", "251", "2.5", "99999999999")) {
      phone.perform(Action.SET_QUOTA, count);
      assertContains(phone.screen.question.text, "from 1 to 250");
      phone.dismiss();
    }
    for (String name : List.of(" \n", "x".repeat(129))) {
      phone.perform(Action.NAME_ROOM, name);
      assertContains(phone.screen.question.text, "1 to 128");
      phone.dismiss();
    }
  }

  @Test
  public void theNextPointIsTheClosestUnfinishedOne() {
    capture("A");
    phone.perform(phone.screen.survey.button.action);
    assertEquals("C", phone.screen.survey.headline);
    assertTrue(phone.screen.survey.detail.startsWith("0 of 8 scans so far."));
  }

  @Test
  public void everythingWorksOfflineAndCountsStayRightAfterwards() {
    capture("A");
    server.goDown();
    phone.restart();
    assertNotNull(phone.screen.survey.scene);
    capture("B");
    phone.tap(20, 10);
    phone.capture();
    capture("C");
    undo();
    phone.restart();
    Map<String, Integer> expected = Map.of("A", 8, "B", 8, "C", 0, "7 (20.0, 10.0)", 8);
    assertEquals(expected, counts());
    server.recover();
    phone.time.pass(400_000);
    assertEquals(expected, counts());
    assertEquals(24, server.stored.size());
  }

  @Test
  public void undoGoesBackCaptureByCaptureAndWaitsForTheServer() {
    capture("A");
    capture("B");
    phone.restart();
    server.goDown();
    undo();
    assertEquals(Map.of("A", 8, "B", 0, "C", 0), counts());
    server.recover();
    phone.restart();
    assertEquals(Collections.nCopies(8, "A"), server.storedField("rp"));
    undo();
    assertEquals(Map.of("A", 0, "B", 0, "C", 0), counts());
    assertEquals(0, server.stored.size());
    assertFalse(phone.screen.survey.canUndo);
  }

  @Test
  public void undoReachesScansThatWereStoredButNeverAcknowledged() {
    server.losesAcknowledgements = true;
    capture("A");
    assertFalse(server.stored.isEmpty());
    undo();
    assertEquals(0, server.stored.size());
  }

  @Test
  public void undoDoesNotOvertakeAnUploadInFlight() {
    phone.time.latencyMs = 60_000;
    capture("A");
    undo();
    phone.time.pass(300_000);
    assertEquals(1, server.callsTo("/scans").size());
    assertEquals(0, server.stored.size());
  }

  private String tapOnWholeFloor(double x, double y) {
    double fingertipM = 2.7;
    phone.engine.tap(new Position(x, y), fingertipM);
    phone.time.pass(0);
    return phone.screen.survey.headline;
  }

  private void undo() {
    phone.perform(Action.ASK_UNDO);
    phone.answer("Remove");
  }

  private Map<String, Integer> counts() {
    return phone.screen.survey.coverage.points.stream()
        .collect(Collectors.toMap(point -> point.place.name, point -> point.scans));
  }
}
