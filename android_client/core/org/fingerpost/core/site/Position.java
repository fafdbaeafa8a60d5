package org.fingerpost.core.site;

import org.fingerpost.core.base.Words;
import org.json.JSONException;
import org.json.JSONObject;

/** A place on a floor, in metres: x to the right of the plan, y up. */
public final class Position {
  public final double x;
  public final double y;

  public Position(double x, double y) {
    this.x = x;
    this.y = y;
  }

  /** Null when the object has no coordinates. */
  static Position fromJson(JSONObject json) throws JSONException {
    return json.isNull("x") || json.isNull("y")
        ? null
        : new Position(json.getDouble("x"), json.getDouble("y"));
  }

  public double distanceTo(Position other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  public Position towards(Position other, double fraction) {
    return new Position(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
  }

  /** To ten centimetres, which is finer than a finger or a Wi-Fi scan. */
  public Position rounded() {
    return new Position(Math.round(x * 10) / 10.0, Math.round(y * 10) / 10.0);
  }

  @Override
  public String toString() {
    return "(" + Words.tenths(x) + ", " + Words.tenths(y) + ")";
  }
}
