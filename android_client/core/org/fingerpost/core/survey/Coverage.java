package org.fingerpost.core.survey;

import java.util.ArrayList;
import java.util.List;
import org.fingerpost.core.site.Point;
import org.fingerpost.core.site.Position;

/** The points of one floor, and which of them still need scans. */
public final class Coverage {
  private static final double FINISHED_REACH_M = 1;

  public final Quota quota;
  /** Places to stand at, unfinished ones first. */
  public final List<Point> points = new ArrayList<>();
  public final List<Point> walked = new ArrayList<>();
  public final int unfinished;
  private int scansToTake;

  /** Points without a floor show on every floor. */
  Coverage(List<Point> sitePoints, String floor, Quota quota) {
    this.quota = quota;
    List<Point> finished = new ArrayList<>();
    for (Point point : sitePoints) {
      if (point.place.floor != null && !point.place.floor.equals(floor)) {
        continue;
      }
      if (point.walked) {
        walked.add(point);
      } else if (quota.met(point)) {
        finished.add(point);
      } else {
        points.add(point);
        scansToTake += quota.round(point).size();
      }
    }
    unfinished = points.size();
    points.addAll(finished);
  }

  /** Scanning and turning only; the way from point to point comes on top. */
  public long timeLeftMs(long periodMs) {
    int turnsPerPoint = Quota.DIRECTIONS.size() - 1;
    return Stand.durationMs(scansToTake, unfinished * turnsPerPoint, periodMs);
  }

  /** The unfinished point closest to a position, which may be null. Null when all are done. */
  Point nextFrom(Position position) {
    List<Point> candidates = points.subList(0, unfinished);
    Point closest = position == null ? null : closest(candidates, position, Double.MAX_VALUE);
    return closest != null || candidates.isEmpty() ? closest : candidates.get(0);
  }

  /** The point that a tap means, or null for a new one. */
  Point within(double reachM, Position position) {
    // On a whole floor a fingertip spans metres, and would take the next spot for the last one.
    Point near = closest(points, position, Math.min(reachM, FINISHED_REACH_M));
    return near != null ? near : closest(points.subList(0, unfinished), position, reachM);
  }

  private static Point closest(List<Point> candidates, Position position, double reachM) {
    Point closest = null;
    double closestM = reachM;
    for (Point point : candidates) {
      if (point.place.position != null && point.place.position.distanceTo(position) <= closestM) {
        closest = point;
        closestM = point.place.position.distanceTo(position);
      }
    }
    return closest;
  }
}
