package org.fingerpost.support;

import static org.junit.Assert.assertTrue;

import java.io.IOException;
import org.fingerpost.core.screen.Action;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.rules.TemporaryFolder;

/** A fresh phone and a fresh server for each test. */
public abstract class PhoneAndServer {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  protected MockServer server;
  protected SimulatedPhone phone;

  @Before
  public void start() throws IOException {
    server = new MockServer();
    phone = new SimulatedPhone(folder.getRoot());
  }

  @After
  public void stop() {
    server.stop();
  }

  protected void pairWith(MockServer other) {
    phone.perform(Action.OPEN_LINK, other.link());
    phone.answer("Pair unencrypted");
  }

  /** Tracks for so many scans, then stops. */
  protected void track(int scans) {
    int wanted = phone.sweeps + scans;
    phone.perform(Action.START_TRACKING);
    phone.passUntil(() -> phone.sweeps >= wanted);
    phone.perform(Action.STOP_TRACKING);
    phone.time.pass(SimulatedPhone.SWEEP_MS);
  }

  protected void capture(String point) {
    phone.perform(Action.PICK_POINT, point);
    phone.capture();
    phone.time.pass(SimulatedPhone.SWEEP_MS);
  }

  protected static void assertContains(String text, String part) {
    assertTrue("\"" + text + "\" lacks \"" + part + "\"", text.contains(part));
  }
}
