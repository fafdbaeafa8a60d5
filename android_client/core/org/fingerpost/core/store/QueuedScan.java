package org.fingerpost.core.store;

import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import org.fingerpost.core.base.Clock;
import org.fingerpost.core.base.Json;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** A scan on its way to the server. */
public final class QueuedScan {
  public final String id;
  /** When it was taken, on this run's uptime clock. */
  public final long takenMs;
  public final boolean hasReadings;
  /** As the server takes it. */
  public final JSONObject json;

  /** From a row of id, run, uptime_ms, wall_ms, label, readings and motion, which may be null. */
  QueuedScan(String[] row, String currentRun, Clock clock) {
    id = row[0];
    long wallMs = Long.parseLong(row[3]);
    // An age is right even on a phone whose date is wrong, which a time of day is not.
    boolean sameRun = row[1].equals(currentRun);
    long nowMs = clock.uptimeMs();
    long ageMs = sameRun ? Math.max(0, nowMs - Long.parseLong(row[2])) : clock.wallMs() - wallMs;
    takenMs = nowMs - Math.abs(ageMs);
    try {
      JSONArray readings = new JSONArray(row[5]);
      hasReadings = readings.length() > 0;
      json = new JSONObject(row[4]).put("id", id).put("readings", readings);
      if (row[6] != null) {
        json.put("motion", new JSONObject(row[6]));
      }
    } catch (JSONException damaged) {
      throw new StorageException(damaged);
    }
    if (ageMs >= 0) {
      Json.put(json, "age_ms", ageMs);
    } else {
      // The date has been set back since, as happens after a flat battery.
      SimpleDateFormat iso = new SimpleDateFormat("yyyy-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.US);
      iso.setTimeZone(TimeZone.getTimeZone("UTC"));
      Json.put(json, "time", iso.format(new Date(wallMs)));
    }
  }
}
