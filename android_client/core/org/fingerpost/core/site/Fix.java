package org.fingerpost.core.site;

import org.fingerpost.core.base.Json;
import org.json.JSONException;
import org.json.JSONObject;

/** The server's answer to one scan. Any field but the status may be null. */
public final class Fix {
  private final String status;
  public final Place place;
  public final Double radiusM;
  public final Double confidence;
  public final String reason;

  public Fix(JSONObject json) throws JSONException {
    status = json.getString("status");
    place = Place.fromLabel(json);
    radiusM = Json.numberOrNull(json, "radius");
    confidence = Json.numberOrNull(json, "confidence");
    reason = json.isNull("reason") ? "The server gave no reason." : json.getString("reason");
  }

  public boolean located() {
    return status.equals("ok");
  }

  /** The only answer after which the server does not hold the scan. */
  public boolean rejected() {
    return status.equals("rejected");
  }

  public String headline() {
    if (!located()) {
      return "Position unknown";
    }
    String where = place.position == null ? place.name : place.position + " m";
    return place.floor == null ? where : "Floor " + place.floor + " · " + where;
  }
}
