package org.fingerpost.core.screen;

import org.fingerpost.core.site.Position;

/** Carries the drawn marker to each new one, from wherever it has got to. */
public final class Glide {
  /** The time between a walker's fixes, so that the dot does not stop between them. */
  static final long DURATION_MS = 1_000;

  /** Each quantity has its own, so that a radius which keeps growing does not slow the dot. */
  private static final class Ramp {
    private double from;
    private double to;
    private long startMs;

    void aim(double target, boolean jump, long nowMs) {
      if (jump || target != to) {
        from = jump ? target : at(nowMs);
        to = target;
        startMs = nowMs;
      }
    }

    double at(long nowMs) {
      return moving(nowMs) ? from + (to - from) * (nowMs - startMs) / DURATION_MS : to;
    }

    boolean moving(long nowMs) {
      return from != to && nowMs - startMs < DURATION_MS;
    }
  }

  private final Ramp x = new Ramp();
  private final Ramp y = new Ramp();
  private final Ramp radiusM = new Ramp();
  private final Ramp headingDeg = new Ramp();
  private Marker target;

  /** Null takes the marker away, and the next one then appears in its place. */
  public void aim(Marker next, long nowMs) {
    Marker before = target;
    target = next;
    if (next == null) {
      return;
    }
    boolean appears = before == null;
    x.aim(next.position.x, appears, nowMs);
    y.aim(next.position.y, appears, nowMs);
    radiusM.aim(next.radiusM, appears, nowMs);
    if (next.headingDeg != null) {
      // Whole turns are added so that it swings the short way round.
      double turns = Math.round((headingDeg.at(nowMs) - next.headingDeg) / 360);
      headingDeg.aim(next.headingDeg + 360 * turns, appears || before.headingDeg == null, nowMs);
    }
  }

  /** What to draw at this moment, or null. */
  public Marker at(long nowMs) {
    if (target == null) {
      return null;
    }
    Double heading = target.headingDeg == null ? null : Double.valueOf(headingDeg.at(nowMs));
    return new Marker(
        new Position(x.at(nowMs), y.at(nowMs)), radiusM.at(nowMs), heading, target.stale);
  }

  public boolean moving(long nowMs) {
    return x.moving(nowMs) || y.moving(nowMs) || radiusM.moving(nowMs) || headingDeg.moving(nowMs);
  }
}
