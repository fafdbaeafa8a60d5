package org.fingerpost.core.site;

import org.json.JSONException;
import org.json.JSONObject;

/** A floor's picture, and the rectangle of the site that it covers. */
public final class Plan {
  public final String digest;
  /** The picture's bottom-left corner. */
  public final Position origin;
  public final double widthM;
  public final double heightM;

  public Plan(JSONObject json) throws JSONException {
    double metresPerPixel = json.getDouble("metres_per_pixel");
    digest = json.getString("digest");
    origin = new Position(json.getDouble("origin_x"), json.getDouble("origin_y"));
    widthM = json.getInt("width_px") * metresPerPixel;
    heightM = json.getInt("height_px") * metresPerPixel;
    if (!(widthM > 0 && heightM > 0)) {
      throw new JSONException("A plan without an area");
    }
  }

  public boolean contains(Position position) {
    return nearestInside(position).distanceTo(position) == 0;
  }

  public Position nearestInside(Position position) {
    return new Position(
        Math.max(origin.x, Math.min(origin.x + widthM, position.x)),
        Math.max(origin.y, Math.min(origin.y + heightM, position.y)));
  }

  public boolean coversSameArea(Plan other) {
    return origin.distanceTo(other.origin) == 0 && widthM == other.widthM
        && heightM == other.heightM;
  }

  /** The power of two by which to shrink a picture so that the phone can hold and draw it. */
  public static int shrinkFactor(int widthPx, int heightPx, int maxSidePx, long maxBytes) {
    int factor = 1;
    while (Math.max(widthPx, heightPx) > (long) maxSidePx * factor
        || 4L * (widthPx / factor) * (heightPx / factor) > maxBytes) {
      factor *= 2;
    }
    return factor;
  }
}
