package org.fingerpost.support;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fingerpost.core.motion.Sensor;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Before;

/** A paired phone with every sensor, in a walker's hand, and a server that uses them. */
public abstract class MovingPhoneAndServer extends PhoneAndServer {
  @Before
  public void pairAndWalk() {
    phone.sensors.present.addAll(EnumSet.allOf(Sensor.class));
    phone.sensors.shaking = true;
    server.fix = fix("'heading':90,'still':false,'sources':['wifi','motion','magnetic']");
    pairWith(server);
  }

  protected static String fix(String fields) {
    return "{'status':'ok','x':2,'y':3,'floor':'7','radius':3," + fields + "}";
  }

  protected List<JSONObject> scans() {
    return List.copyOf(server.stored.values());
  }

  protected List<JSONObject> scansWithReadings() {
    return scans().stream().filter(scan -> scan.optJSONArray("readings").length() > 0).toList();
  }

  /** Of the accelerometer's samples. */
  protected static List<Long> agesMs(JSONObject scan) {
    JSONArray rows = scan.optJSONObject("motion").optJSONArray("accelerometer");
    return IntStream.range(0, rows.length())
        .mapToObj(i -> rows.optJSONArray(i).optLong(0)).toList();
  }
}
