package org.fingerpost.core.motion;

/**
 * Puts one sensor's stamps on the uptime clock. Android now requires them to be on it, but older
 * phones count from 1970, or stop counting while asleep.
 */
final class SensorClock {
  /** Without batching no sample is this late, so its clock must be another. */
  private static final long MAX_DELAY_MS = 1_000;

  private long offsetMs;

  /** Keeps the stamps' spacing, which is exact where the times of arrival are not. */
  long uptimeMs(long stampNs, long arrivedMs) {
    long stampMs = stampNs / 1_000_000;
    long delayMs = arrivedMs - (stampMs + offsetMs);
    if (delayMs < 0 || delayMs > MAX_DELAY_MS) {
      offsetMs += delayMs;
    }
    return stampMs + offsetMs;
  }
}
