package org.fingerpost.core.site;

import java.util.ArrayList;
import java.util.List;
import org.json.JSONException;
import org.json.JSONObject;

/** The server's lists of floors and reference points. */
public final class Site {
  public final List<Floor> floors = new ArrayList<>();
  public final List<Point> points = new ArrayList<>();
  /** The same lists as the server sent them, for storing. */
  public final List<String> floorsJson = new ArrayList<>();
  public final List<String> pointsJson = new ArrayList<>();

  public Site(List<JSONObject> floorObjects, List<JSONObject> pointObjects) throws JSONException {
    for (JSONObject json : floorObjects) {
      floors.add(new Floor(json));
      floorsJson.add(json.toString());
    }
    for (JSONObject json : pointObjects) {
      points.add(Point.fromJson(json));
      pointsJson.add(json.toString());
    }
  }

  /** Null when there is no such floor. */
  public Floor floor(String name) {
    for (Floor floor : floors) {
      if (floor.name.equals(name)) {
        return floor;
      }
    }
    return null;
  }
}
