package org.fingerpost.core.scan;

/** Decides when to ask for the next scan: as soon as the system would agree to it. */
final class Pacer {
  /** Android allows four scans in two minutes; evenly spread, with a margin. */
  static final long THROTTLED_PERIOD_MS = 30_500;
  static final long MIN_PERIOD_MS = 1_000;
  static final long RETRY_MS = 5_000;
  static final long GIVE_UP_MS = 15_000;
  private static final long TYPICAL_SWEEP_MS = 3_500;

  private boolean everAsked;
  private boolean awaitingResults;
  private boolean lastFailed;
  private long askedMs;
  private long sweepMs = TYPICAL_SWEEP_MS;

  boolean due(long nowMs, boolean throttled) {
    return !everAsked || nowMs - askedMs >= waitMs(throttled);
  }

  void asked(long nowMs, boolean agreed) {
    everAsked = true;
    askedMs = nowMs;
    awaitingResults = agreed;
    lastFailed = !agreed;
  }

  void finished(long nowMs, boolean succeeded) {
    if (!awaitingResults) {
      return;
    }
    awaitingResults = false;
    lastFailed = !succeeded;
    if (succeeded && nowMs - askedMs <= GIVE_UP_MS) {
      sweepMs += (nowMs - askedMs - sweepMs) / 4;
    }
  }

  /** The time from one scan to the next, as measured on this phone. */
  long periodMs(boolean throttled) {
    return throttled ? THROTTLED_PERIOD_MS : Math.max(MIN_PERIOD_MS, sweepMs);
  }

  private long waitMs(boolean throttled) {
    if (throttled) {
      // A refused request is not counted against the allowance.
      return lastFailed ? RETRY_MS : THROTTLED_PERIOD_MS;
    }
    if (awaitingResults) {
      return GIVE_UP_MS;
    }
    return lastFailed ? RETRY_MS : MIN_PERIOD_MS;
  }
}
