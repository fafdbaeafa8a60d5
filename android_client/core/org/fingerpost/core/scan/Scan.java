package org.fingerpost.core.scan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fingerpost.core.base.Json;
import org.fingerpost.core.motion.Motion;
import org.json.JSONArray;

/** What the phone has sensed since its last scan: a sweep of the channels, motion, or both. */
public final class Scan {
  public final List<Reading> readings;
  public final Motion motion;
  /** No reading was heard before this uptime. */
  public final long startMs;
  /** The scan's time, from which the ages of its readings and samples count back. */
  public final long endMs;

  public Scan(List<Reading> readings, long startMs, long endMs) {
    this(readings, Motion.NONE, startMs, endMs);
  }

  private Scan(List<Reading> readings, Motion motion, long startMs, long endMs) {
    this.readings = readings;
    this.motion = motion;
    this.startMs = startMs;
    this.endMs = endMs;
  }

  public static Scan of(Motion motion) {
    return new Scan(Collections.<Reading>emptyList(), motion, motion.endMs, motion.endMs);
  }

  /** The same readings, in a scan whose time is the end of this motion. */
  public Scan with(Motion window) {
    return new Scan(readings, window, startMs, window.endMs);
  }

  /** Without the samples up to that uptime. */
  public Scan withMotionAfter(long uptimeMs) {
    return new Scan(readings, motion.after(uptimeMs), startMs, endMs);
  }

  /** Two sweeps as one, with the later reading of an access point that is in both. */
  Scan updatedBy(Scan later) {
    Map<String, Reading> byBssid = new LinkedHashMap<>();
    for (Scan sweep : new Scan[] {this, later}) {
      for (Reading reading : sweep.readings) {
        byBssid.put(reading.bssid, reading);
      }
    }
    return new Scan(
        new ArrayList<>(byBssid.values()), Math.min(startMs, later.startMs), later.endMs);
  }

  /** The readings as the server takes them. Network names never leave the phone. */
  public JSONArray readingsJson() {
    JSONArray array = new JSONArray();
    for (Reading reading : readings) {
      array.put(Json.of(
          "bssid", reading.bssid,
          "rssi", reading.rssiDbm,
          "frequency", reading.frequencyMhz,
          // A driver's stamp may be a little ahead of the clock.
          "age_ms", Math.max(0, endMs - reading.seenMs)));
    }
    return array;
  }
}
