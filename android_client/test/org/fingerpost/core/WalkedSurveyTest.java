package org.fingerpost.core;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.survey.Signal;
import org.fingerpost.support.PhoneAndServer;
import org.junit.Before;
import org.junit.Test;

/** Sweeps run back to back from the first tap, so they are dated 2 s, 5 s and so on. */
public class WalkedSurveyTest extends PhoneAndServer {
  @Before
  public void startWalking() {
    pairWith(server);
    phone.perform(Action.WALK_MODE);
    phone.tap(0, 5);
  }

  @Test
  public void scansArePlacedByTimeEvenWhenTheyArriveAfterTheirLeg() {
    phone.time.pass(8_000);
    assertEquals("Nothing is sent before it has a place", 0, server.stored.size());
    phone.tap(8, 5);
    phone.time.pass(8_000);
    phone.tap(8, 9);
    phone.perform(Action.STOP_CAPTURE);
    assertEquals(List.of("2", "5", "8", "8", "8"), server.storedField("x"));
    assertEquals(List.of("5", "5", "5", "6.5", "8"), server.storedField("y"));
    assertEquals(Collections.nCopies(5, "7"), server.storedField("floor"));
    assertEquals(Collections.nCopies(5, ""), server.storedField("rp"));
    assertEquals(5, phone.screen.survey.coverage.walked.size());
  }

  @Test
  public void scansAfterTheLastWaypointGetNoPosition() {
    phone.time.pass(6_000);
    phone.tap(6, 5);
    phone.time.pass(6_000);
    phone.perform(Action.STOP_CAPTURE);
    assertEquals(List.of("2", "5", "", ""), server.storedField("x"));
  }

  @Test
  public void aWalkCutShortByACrashLosesNoScanAndInventsNoPosition() {
    phone.time.pass(9_000);
    phone.restart();
    assertEquals(List.of("", "", ""), server.storedField("x"));
  }

  @Test
  public void aForgottenWalkEndsByItself() {
    phone.time.pass(125_000);
    assertFalse(phone.screen.scanning);
    assertEquals(List.of(Signal.STOPPED), phone.signals);
    assertEquals(Set.of(""), new HashSet<>(server.storedField("x")));
  }

  @Test
  public void aWaypointThatNobodyCouldHaveReachedIsIgnored() {
    phone.time.pass(4_000);
    phone.tap(30, 5);
    assertContains(phone.screen.question.text, "30.0 m in 4 s");
    assertEquals(1, phone.screen.survey.scene.path.size());
  }

  @Test
  public void undoRemovesOneLeg() {
    for (int x : new int[] {6, 12}) {
      phone.time.pass(6_000);
      phone.tap(x, 5);
    }
    phone.perform(Action.STOP_CAPTURE);
    phone.perform(Action.ASK_UNDO);
    assertContains(phone.screen.question.text, "2 scans of the last leg");
    phone.answer("Remove");
    assertEquals(List.of("2", "5"), server.storedField("x"));
  }
}
