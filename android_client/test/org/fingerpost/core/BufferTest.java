package org.fingerpost.core;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.Map;
import org.fingerpost.core.scan.Reading;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.survey.Signal;
import org.fingerpost.support.MockServer;
import org.fingerpost.support.PhoneAndServer;
import org.fingerpost.support.SimulatedPhone;
import org.junit.Before;
import org.junit.Test;

public class BufferTest extends PhoneAndServer {
  @Before
  public void pair() {
    pairWith(server);
    phone.perform(Action.SET_QUOTA, "5");
  }

  @Test
  public void scansTakenOfflineArriveOnceInOrderAfterARestart() {
    server.goDown();
    track(250);
    assertEquals(List.of("No answer from the server · 250 scans waiting"), phone.warnings());
    server.recover();
    server.calls.clear();
    phone.restart();
    List<Integer> sizes =
        server.callsTo("/scans").stream().map(call -> call.scans().size()).toList();
    assertEquals(List.of(100, 100, 50), sizes);
    List<Long> ages = server.storedField("age_ms").stream().map(Long::valueOf).toList();
    assertEquals(250, ages.size());
    assertEquals(249 * SimulatedPhone.SWEEP_MS, ages.get(0) - ages.get(249));
    assertEquals(List.of(), phone.warnings());
  }

  @Test
  public void aLostAcknowledgementIsRetriedUnderTheSameIds() {
    server.losesAcknowledgements = true;
    track(5);
    assertEquals("Queue: 5 tracking, 0 survey", phone.screen.queue);
    server.losesAcknowledgements = false;
    phone.drainQueue();
    assertEquals(5, server.stored.size());
  }

  @Test
  public void nothingButAFixForEachScanEmptiesTheQueue() {
    server.goDown();
    track(1);
    for (MockServer.Reply reply : List.of(
        new MockServer.Reply(200, "<html>Hotel Wi-Fi</html>", Map.of()),
        new MockServer.Reply(200, "{\"fixes\":[]}", Map.of()),
        new MockServer.Reply(200, "{\"fixes\":[{\"id\":\"x\",\"status\":\"ok\"}]}", Map.of()),
        new MockServer.Reply(302, "moved", Map.of("Location", server.address() + "/elsewhere")),
        new MockServer.Reply(502, "Bad gateway", Map.of()),
        MockServer.Reply.error(401, "invalid_key", null),
        MockServer.Reply.error(403, "forbidden", null),
        MockServer.Reply.error(422, "invalid", "site"),
        MockServer.Reply.error(500, "internal", null))) {
      server.fault = call -> reply;
      server.calls.clear();
      phone.time.pass(120_000);
      assertFalse(server.callsTo("/scans").isEmpty());
      assertEquals(reply.toString(), "Queue: 1 tracking, 0 survey", phone.screen.queue);
      assertEquals(List.of(), server.callsTo("/elsewhere"));
    }
  }

  @Test
  public void aRefusedKeyLosesNothing() {
    server.fault = call -> "Bearer key1".equals(call.authorization())
            && !call.path().equals("/pair")
        ? MockServer.Reply.error(401, "invalid_key", null)
        : null;
    capture("A");
    assertEquals(List.of("Key refused · 20 scans waiting"), phone.warnings());
    pairWith(server);
    assertEquals(20, server.stored.size());
  }

  @Test
  public void retriesSlowDownAndANetworkChangeCutsTheWaitShort() {
    server.fault = call -> MockServer.Reply.error(503, "unavailable", null);
    track(1);
    phone.engine.setVisible(false);
    phone.time.pass(600_000);
    int tries = server.callsTo("/scans").size();
    assertTrue("tries: " + tries, tries >= 12 && tries <= 28);
    server.recover();
    phone.perform(Action.RETRY_NOW);
    assertEquals(1, server.stored.size());
  }

  @Test
  public void retryAfterIsObeyedEvenWithTheAppClosed() {
    MockServer.Reply busy = new MockServer.Reply(429, "slow down", Map.of("Retry-After", "90"));
    server.fault = call -> busy;
    track(1);
    server.recover();
    phone.engine.setVisible(false);
    phone.perform(Action.RETRY_NOW);
    phone.time.pass(80_000);
    assertEquals(0, server.stored.size());
    phone.time.pass(10_000);
    assertEquals(1, server.stored.size());
  }

  @Test
  public void aBatchThatIsTooLargeIsSplitAndStaysSmall() {
    server.goDown();
    track(100);
    server.fault = call ->
        call.scans().size() > 30 ? new MockServer.Reply(413, "<html>nginx</html>", Map.of()) : null;
    server.calls.clear();
    phone.restart();
    assertEquals(List.of(100, 50, 25, 25, 25, 25),
        server.callsTo("/scans").stream().map(call -> call.scans().size()).toList());
    assertEquals(100, server.stored.size());
  }

  @Test
  public void oneScanThatSpoilsItsBatchHoldsUpNoOther() {
    for (MockServer.Reply reply : List.of(
        MockServer.Reply.error(413, "too_large", null),
        MockServer.Reply.error(422, "invalid", "scans.0.time"),
        MockServer.Reply.error(500, "internal", null))) {
      server.stored.clear();
      server.goDown();
      phone.air.add(List.of(new Reading("poison", "", -50, 2412, 0)));
      track(9);
      server.fault = call -> call.scans().toString().contains("poison") ? reply : null;
      phone.time.pass(900_000);
      assertEquals(reply.toString(), 8, server.stored.size());
    }
    // The server's own failure says nothing against the scan, so it is still there.
    server.recover();
    phone.drainQueue();
    assertEquals(9, server.stored.size());
  }

  @Test
  public void rejectedSurveyScansAreKeptAsideAndNotCounted() {
    server.rejects = scan -> scan.optString("rp").equals("A");
    capture("A");
    capture("B");
    assertEquals(20, server.stored.size());
    assertEquals("1 of 3 points done", phone.screen.survey.headline);
    assertEquals(List.of("20 survey scans rejected"), phone.warnings());
    assertContains(phone.screen.warnings.get(0).text, "moved");

    server.rejects = scan -> false;
    phone.perform(Action.RETRY_REJECTED);
    assertEquals(40, server.stored.size());
    assertEquals("2 of 3 points done", phone.screen.survey.headline);
  }

  @Test
  public void surveyScansWaitForASurveyorKeyWithoutBlockingTracking() {
    server.fault = call -> call.path().equals("/scans") ? MockServer.Reply.DROP : null;
    capture("A");
    server.role = "phone";
    pairWith(server);
    server.recover();
    track(2);
    assertNull(phone.screen.survey);
    assertEquals(List.of("", ""), server.storedField("rp"));
    assertEquals(List.of("20 survey scans cannot be sent"), phone.warnings());
  }

  @Test
  public void aFullDiskStopsTheCaptureAndKeepsWhatItTook() {
    server.goDown();
    phone.perform(Action.SET_QUOTA, "100");
    phone.sqlite.fillDiskExcept(2);
    capture("A");
    assertEquals("Cannot use the phone's storage", phone.screen.question.title);
    assertEquals(Signal.STOPPED, phone.signals.get(phone.signals.size() - 1));
    server.recover();
    phone.restart();
    assertTrue(server.stored.size() > 0);
    assertEquals(phone.sweeps - 1, server.stored.size());
  }

  @Test
  public void dataOfANewerVersionIsLeftAlone() {
    phone.sqlite.run("PRAGMA user_version = 99");
    phone.restart();
    assertContains(phone.screen.blocker.text, "newer version");
    phone.sqlite.run("PRAGMA user_version = 2");
    phone.restart();
    assertTrue(phone.screen.paired());
  }
}
