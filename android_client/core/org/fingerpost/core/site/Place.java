package org.fingerpost.core.site;

import org.fingerpost.core.base.Json;
import org.json.JSONException;
import org.json.JSONObject;

/** What a survey scan is labelled with. Rooms have no position, and walked places no name. */
public final class Place {
  public final String name;
  public final String floor;
  public final Position position;

  public Place(String name, String floor, Position position) {
    this.name = name;
    this.floor = floor;
    this.position = position;
  }

  public static Place fromLabel(JSONObject label) throws JSONException {
    return new Place(
        Json.textOrNull(label, "rp"), Json.textOrNull(label, "floor"), Position.fromJson(label));
  }

  /** The survey fields of a scan. The direction may be null. */
  public JSONObject label(String direction) {
    JSONObject label = Json.of("rp", name, "floor", floor, "direction", direction);
    if (position != null) {
      Json.put(label, "x", position.x);
      Json.put(label, "y", position.y);
    }
    return label;
  }
}
