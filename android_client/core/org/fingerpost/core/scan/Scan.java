package org.fingerpost.core.scan;

import java.util.List;
import org.fingerpost.core.base.Json;
import org.json.JSONArray;

/** Readings that were all heard in one sweep of the channels. */
public final class Scan {
  public final List<Reading> readings;
  /** No reading was heard before this uptime. */
  public final long startMs;
  /** Nor after this one. */
  public final long endMs;

  public Scan(List<Reading> readings, long startMs, long endMs) {
    this.readings = readings;
    this.startMs = startMs;
    this.endMs = endMs;
  }

  public long middleMs() {
    return (startMs + endMs) / 2;
  }

  /** The readings as the server takes them. Network names never leave the phone. */
  public JSONArray readingsJson() {
    JSONArray array = new JSONArray();
    for (Reading reading : readings) {
      array.put(Json.of(
          "bssid", reading.bssid,
          "rssi", reading.rssiDbm,
          "frequency", reading.frequencyMhz,
          "age_ms", endMs - reading.seenMs));
    }
    return array;
  }
}
