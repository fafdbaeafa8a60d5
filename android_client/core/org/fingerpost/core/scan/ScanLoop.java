package org.fingerpost.core.scan;

import org.fingerpost.core.base.Clock;
import org.fingerpost.core.base.Console;

/** Keeps the radio scanning, and lets only new readings through. */
public final class ScanLoop {
  /** Two throttled scans missed in a row. */
  public static final long STALL_MS = 75_000;
  public static final long THROTTLED_MS = Pacer.THROTTLED_PERIOD_MS;

  private final Radio radio;
  private final Clock clock;
  private final Console console;
  private final Freshness freshness;
  private final Pacer pacer = new Pacer();
  private boolean running;
  private boolean throttled;
  private long lastScanMs;

  public ScanLoop(Radio radio, Clock clock, Console console) {
    this.radio = radio;
    this.clock = clock;
    this.console = console;
    this.freshness = new Freshness(radio.stampsWithUptime());
  }

  public void step(boolean wanted, boolean throttledNow) {
    long nowMs = clock.uptimeMs();
    throttled = throttledNow;
    if (wanted && !running) {
      freshness.remember(radio.results(), nowMs);
      lastScanMs = nowMs;
    }
    running = wanted;
    if (running && pacer.due(nowMs, throttled)) {
      boolean agreed = radio.startScan();
      pacer.asked(nowMs, agreed);
      if (!agreed) {
        console.error("Android refused to scan");
      }
    }
  }

  /** The system announced the end of a scan, ours or another app's. Null if nothing is new. */
  public Scan finished(boolean succeeded) {
    pacer.finished(clock.uptimeMs(), succeeded);
    if (!running) {
      return null;
    }
    Scan scan = succeeded ? freshness.extract(radio.results(), clock.uptimeMs()) : null;
    if (scan == null) {
      console.error(succeeded ? "No new readings; nothing sent" : "Scan failed; nothing sent");
    } else {
      lastScanMs = clock.uptimeMs();
    }
    return scan;
  }

  public boolean stalled() {
    return running && clock.uptimeMs() - lastScanMs > STALL_MS;
  }

  public long periodMs() {
    return pacer.periodMs(throttled);
  }

  public long unthrottledPeriodMs() {
    return pacer.periodMs(false);
  }
}
