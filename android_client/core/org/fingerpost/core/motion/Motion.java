package org.fingerpost.core.motion;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.fingerpost.core.base.Json;
import org.json.JSONArray;
import org.json.JSONObject;

/** Each sensor's samples over a stretch of time, oldest first. Never changes. */
public final class Motion {
  public static final Motion NONE = new Motion(Collections.<Sensor, List<Sample>>emptyMap(), 0);

  /** The uptime that no sample is later than. */
  public final long endMs;
  private final Map<Sensor, List<Sample>> samples;

  Motion(Map<Sensor, List<Sample>> samples, long endMs) {
    this.samples = samples;
    this.endMs = endMs;
  }

  /** Without the accelerometer, the server can tell neither steps nor stillness. */
  public boolean usable() {
    return of(Sensor.ACCELEROMETER).size() > 1;
  }

  public Motion followedBy(Motion next) {
    Map<Sensor, List<Sample>> joined = new EnumMap<>(Sensor.class);
    for (Sensor sensor : Sensor.values()) {
      joined.put(sensor, new ArrayList<>(of(sensor)));
      joined.get(sensor).addAll(next.of(sensor));
    }
    return new Motion(joined, next.endMs);
  }

  public Motion after(long uptimeMs) {
    Map<Sensor, List<Sample>> later = new EnumMap<>(Sensor.class);
    for (Sensor sensor : Sensor.values()) {
      later.put(sensor, new ArrayList<Sample>());
      for (Sample sample : of(sensor)) {
        if (sample.timeMs > uptimeMs) {
          later.get(sensor).add(sample);
        }
      }
    }
    return new Motion(later, endMs);
  }

  /** As the server takes it: rows of an age before {@link #endMs}, then the values. */
  public JSONObject json() {
    JSONObject json = new JSONObject();
    for (Sensor sensor : Sensor.values()) {
      JSONArray rows = new JSONArray();
      for (Sample sample : of(sensor)) {
        JSONArray row = new JSONArray().put(endMs - sample.timeMs);
        for (Double value : sample.values) {
          row.put(value);
        }
        rows.put(row);
      }
      Json.put(json, sensor.wireName(), rows.length() == 0 ? null : rows);
    }
    return json;
  }

  List<Sample> of(Sensor sensor) {
    return samples.containsKey(sensor) ? samples.get(sensor) : Collections.<Sample>emptyList();
  }
}
