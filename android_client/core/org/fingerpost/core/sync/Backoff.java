package org.fingerpost.core.sync;

import java.util.Random;

/** Waits that double with each failure, jittered so that phones do not return all at once. */
final class Backoff {
  static final long FIRST_MS = 1_000;
  static final long LONGEST_MS = 60_000;

  private final Random random;
  private long ceilingMs = FIRST_MS;

  Backoff(Random random) {
    this.random = random;
  }

  long nextDelayMs() {
    long delayMs = (long) (ceilingMs * (0.5 + random.nextDouble() / 2));
    ceilingMs = Math.min(LONGEST_MS, ceilingMs * 2);
    return delayMs;
  }

  void reset() {
    ceilingMs = FIRST_MS;
  }
}
