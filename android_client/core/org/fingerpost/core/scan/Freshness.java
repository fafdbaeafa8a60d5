package org.fingerpost.core.scan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells a new scan from the system's cache of old ones. */
final class Freshness {
  /** Longer than a sweep of all three bands. */
  static final long MAX_AGE_MS = 12_000;
  /** Drivers that work a stamp out from an age give a slightly different one each time. */
  private static final long STAMP_JITTER_MS = 100;

  private final boolean stampsAreUptime;
  private Map<String, Reading> previous = new HashMap<>();
  private long previousMs;

  Freshness(boolean stampsAreUptime) {
    this.stampsAreUptime = stampsAreUptime;
  }

  /** Marks everything in the cache as old. */
  void remember(List<Reading> cache, long nowMs) {
    previous = new HashMap<>();
    for (Reading reading : cache) {
      previous.put(reading.bssid, reading);
    }
    previousMs = nowMs;
  }

  /** What has been heard since the cache was last read, or null if that is nothing. */
  Scan extract(List<Reading> cache, long nowMs) {
    boolean trusted = stampsAreUptime && !mostlyInTheFuture(cache, nowMs);
    Scan scan = trusted ? byStamp(cache, nowMs) : byChange(cache, nowMs);
    remember(cache, nowMs);
    return scan.readings.isEmpty() ? null : scan;
  }

  /** Android drops stamps that are too early, but passes on a driver's that are too late. */
  private static boolean mostlyInTheFuture(List<Reading> cache, long nowMs) {
    int future = 0;
    for (Reading reading : cache) {
      future += reading.seenMs > nowMs + STAMP_JITTER_MS ? 1 : 0;
    }
    return 2 * future > cache.size();
  }

  private Scan byStamp(List<Reading> cache, long nowMs) {
    List<Reading> fresh = new ArrayList<>();
    long startMs = Long.MAX_VALUE;
    long endMs = 0;
    for (Reading reading : cache) {
      long ageMs = nowMs - reading.seenMs;
      boolean recent = ageMs >= -STAMP_JITTER_MS && ageMs <= MAX_AGE_MS;
      if (recent && restamped(reading) && !reading.optedOut()) {
        fresh.add(reading);
        startMs = Math.min(startMs, reading.seenMs);
        endMs = Math.max(endMs, reading.seenMs);
      }
    }
    return new Scan(fresh, startMs, endMs);
  }

  /** Without a usable clock, a change is known to lie between two looks, and is put half way. */
  private Scan byChange(List<Reading> cache, long nowMs) {
    List<Reading> fresh = new ArrayList<>();
    if (nowMs - previousMs <= MAX_AGE_MS && anyChanged(cache)) {
      for (Reading reading : cache) {
        boolean unstamped = reading.seenMs == 0;
        if ((unstamped || restamped(reading)) && !reading.optedOut()) {
          fresh.add(reading.seenAt((previousMs + nowMs) / 2));
        }
      }
    }
    return new Scan(fresh, previousMs, nowMs);
  }

  private boolean anyChanged(List<Reading> cache) {
    for (Reading reading : cache) {
      if (restamped(reading) || previous.get(reading.bssid).rssiDbm != reading.rssiDbm) {
        return true;
      }
    }
    return false;
  }

  private boolean restamped(Reading reading) {
    Reading before = previous.get(reading.bssid);
    return before == null || Math.abs(reading.seenMs - before.seenMs) > STAMP_JITTER_MS;
  }
}
