package org.fingerpost.core;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Notice;
import org.fingerpost.support.MockServer;
import org.fingerpost.support.PhoneAndServer;
import org.junit.Test;

public class PairingTest extends PhoneAndServer {
  @Test
  public void aLinkContactsNobodyUntilTheUserAgrees() {
    phone.perform(Action.OPEN_LINK, server.link());
    assertContains(phone.screen.question.text, server.address());
    assertContains(phone.screen.question.text, "NOT encrypted");
    phone.dismiss();
    phone.time.pass(60_000);
    assertEquals(List.of(), server.calls);
    assertFalse(phone.screen.paired());
  }

  @Test
  public void pairingSurvivesARestartAndNamesTheSiteInEveryRequest() {
    pairWith(server);
    phone.restart();
    track(1);
    MockServer.Call call = server.callsTo("/scans").get(0);
    assertEquals("site=H%C3%B4+%26+co", call.query());
    assertEquals("Bearer key1", call.authorization());
    assertTrue(call.body().optString("device").matches("shv-e310k-[0-9a-f]{4}"));
  }

  @Test
  public void typedDetailsSendTheCodeOnlyAfterConsent() {
    phone.engine.pair(" " + server.address() + "/ ", "k7qm 2xrd");
    phone.time.pass(0);
    assertEquals(List.of(), server.callsTo("/pair"));
    phone.answer("Pair unencrypted", " Ada's\tphone ");
    assertEquals("k7qm 2xrd", server.callsTo("/pair").get(0).body().optString("code"));
    assertContains(phone.screen.server, "This phone: Ada's phone (");
  }

  @Test
  public void aPastedLinkWorksAsTheAddress() {
    phone.engine.pair(server.link(), "");
    phone.time.pass(0);
    phone.answer("Pair unencrypted");
    assertTrue(phone.screen.paired());
  }

  @Test
  public void consentToOneLinkIsNotConsentToTheNext() {
    phone.perform(Action.OPEN_LINK, server.link());
    Notice first = phone.screen.question;
    phone.perform(Action.OPEN_LINK, server.link() + "%2Fother");
    phone.engine.answer(first, Action.CONFIRM_PAIRING, "phone");
    phone.time.pass(0);
    assertEquals(List.of(), server.calls);
    assertContains(phone.screen.question.text, "/other");
  }

  @Test
  public void aRefusedCodeKeepsThePresentPairing() {
    pairWith(server);
    String before = phone.screen.server;
    server.fault = call ->
        call.path().equals("/pair") ? MockServer.Reply.error(401, "invalid_code", "code") : null;
    pairWith(server);
    assertEquals("Code refused", phone.screen.question.title);
    assertEquals(before, phone.screen.server);
  }

  @Test
  public void aNameGivenByTheAdminWins() {
    server.boundDevice = "trolley-3";
    pairWith(server);
    assertContains(phone.screen.server, "This phone: trolley-3 (");
  }

  @Test
  public void anotherServerGetsNeitherTheOldKeyNorTheOldScansNorTracking() throws IOException {
    MockServer other = new MockServer();
    pairWith(server);
    server.goDown();
    phone.perform(Action.START_TRACKING);
    phone.passUntil(() -> phone.sweeps == 3);
    phone.perform(Action.OPEN_LINK, other.link());
    assertContains(phone.screen.question.text, "replaces the pairing with " + server.address());
    phone.answer("Pair unencrypted");
    phone.time.pass(120_000);
    assertFalse(phone.screen.scanning);
    assertNull(other.callsTo("/pair").get(0).authorization());
    assertEquals(0, other.stored.size());
    assertEquals(List.of("3 scans for another server"), phone.warnings());

    phone.perform(Action.ADOPT_OTHERS);
    assertEquals(3, other.stored.size());
    other.stop();
  }

  @Test
  public void theNameCannotChangeWhileARetryIsOwed() {
    pairWith(server);
    String before = phone.screen.server;
    server.losesAcknowledgements = true;
    track(1);
    phone.perform(Action.OPEN_LINK, server.link());
    phone.answer("Pair unencrypted", "other");
    assertEquals(before, phone.screen.server);
    assertEquals("Bearer key1", server.callsTo("/pair").get(1).authorization());
  }

  @Test
  public void pairingGoesThroughIfTheQueueEmptiesWhileTheQuestionIsOpen() {
    pairWith(server);
    server.goDown();
    track(1);
    phone.perform(Action.OPEN_LINK, server.link());
    server.recover();
    phone.drainQueue();
    phone.answer("Pair unencrypted");
    assertEquals("Paired", phone.screen.question.title);
  }

  @Test
  public void aNameInUseCanBeChangedWithoutLosingScans() {
    pairWith(server);
    server.fault = call -> call.scans().isEmpty() || call.body().optString("device").equals("free")
        ? null
        : MockServer.Reply.error(403, "forbidden", "device");
    track(4);
    phone.engine.explain(phone.screen.warnings.get(0));
    phone.time.pass(0);
    phone.answer("Rename", "free");
    assertEquals(4, server.stored.size());
  }

  @Test
  public void theCheckNamesTheCause() {
    pairWith(server);
    assertEquals("Connected", check());
    server.fault = call ->
        call.path().equals("/me") ? MockServer.Reply.error(401, "invalid_key", null) : null;
    assertEquals("Key refused", check());
    server.fault = call -> new MockServer.Reply(200, "<html>Sign in</html>", Map.of());
    assertEquals("Wrong address", check());
    server.fault = call -> MockServer.Reply.error(404, "not_found", null);
    assertEquals("Wrong address", check());
    server.goDown();
    assertEquals("No answer from the server", check());
    phone.conditions.online = false;
    assertEquals("No network", check());
  }

  private String check() {
    phone.perform(Action.CHECK_CONNECTION);
    return phone.screen.question.title;
  }
}
