package org.fingerpost.core.screen;

import org.fingerpost.core.site.Position;

/** The dot on a plan: a fix, or the place picked for surveying. */
public final class Marker {
  public final Position position;
  public final double radiusM;
  /** Clockwise from the top of the plan; null when unknown. */
  public final Double headingDeg;
  public final boolean stale;

  Marker(Position position, double radiusM, Double headingDeg, boolean stale) {
    this.position = position;
    this.radiusM = radiusM;
    this.headingDeg = headingDeg;
    this.stale = stale;
  }
}
