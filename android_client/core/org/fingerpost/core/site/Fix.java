package org.fingerpost.core.site;

import java.util.List;
import org.fingerpost.core.base.Json;
import org.json.JSONException;
import org.json.JSONObject;

/** The server's answer to one scan. Any object but the status may be null. */
public final class Fix {
  // The server and its console widen an ageing fix by the same three figures.
  /** A slow walk. */
  private static final double DRIFT_M_PER_S = 1;
  /** A still phone would have reported within this time had it moved. */
  private static final double STILL_GRACE_S = 30;
  /** By then the radius spans most buildings. */
  private static final double MAX_DRIFT_S = 300;

  private final String status;
  public final Place place;
  private final Double radiusM;
  public final Double confidence;
  public final String reason;
  /** Clockwise from the top of the plan. */
  public final Double headingDeg;
  /** The motion sensors say that the phone is not moving. */
  public final boolean still;
  /** Null from a server that knows nothing of motion. */
  public final List<String> sources;

  public Fix(JSONObject json) throws JSONException {
    status = json.getString("status");
    place = Place.fromLabel(json);
    radiusM = Json.numberOrNull(json, "radius");
    confidence = Json.numberOrNull(json, "confidence");
    reason = json.isNull("reason") ? "The server gave no reason." : json.getString("reason");
    headingDeg = Json.numberOrNull(json, "heading");
    still = json.optBoolean("still");
    sources = json.isNull("sources") ? null : Json.texts(json, "sources");
  }

  /** The 90% radius, widened by how far the phone may have gone since; or null. */
  public Double radiusM(long ageMs) {
    if (radiusM == null) {
      return null;
    }
    double unseenS = Math.max(0, ageMs / 1000.0 - (still ? STILL_GRACE_S : 0));
    return Math.hypot(radiusM, DRIFT_M_PER_S * Math.min(MAX_DRIFT_S, unseenS));
  }

  public boolean restsOn(String source) {
    return sources != null && sources.contains(source);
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
