package org.fingerpost.core.site;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.fingerpost.core.base.Json;
import org.json.JSONException;
import org.json.JSONObject;

/** A reference point, and how many scans it has. */
public final class Point {
  public final Place place;
  /** Made by a walked survey, and so not a place to stand at. */
  public final boolean walked;
  public final int scans;
  private final Map<String, Integer> scansByDirection = new HashMap<>();

  public Point(Place place) {
    this(place, place.name == null, 0);
  }

  private Point(Place place, boolean walked, int scans) {
    this.place = place;
    this.walked = walked;
    this.scans = scans;
  }

  static Point fromJson(JSONObject json) throws JSONException {
    Place place =
        new Place(json.getString("name"), Json.textOrNull(json, "floor"), Position.fromJson(json));
    Point point = new Point(place, json.getBoolean("walked"), json.getInt("scans"));
    JSONObject directions = json.getJSONObject("directions");
    for (Iterator<?> names = directions.keys(); names.hasNext(); ) {
      String direction = (String) names.next();
      point.scansByDirection.put(direction, directions.getInt(direction));
    }
    return point;
  }

  public int scansFacing(String direction) {
    Integer count = scansByDirection.get(direction);
    return count == null ? 0 : count;
  }

  public Point plus(String direction, int added) {
    Point sum = new Point(place, walked, scans + added);
    sum.scansByDirection.putAll(scansByDirection);
    sum.scansByDirection.put(direction, scansFacing(direction) + added);
    return sum;
  }
}
