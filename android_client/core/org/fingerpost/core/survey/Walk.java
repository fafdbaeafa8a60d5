package org.fingerpost.core.survey;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fingerpost.core.base.Refusal;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.scan.Scan;
import org.fingerpost.core.site.Place;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.store.ScanQueue;
import org.json.JSONObject;

/**
 * A walked survey: each scan is placed by its time between the waypoints before and after it. The
 * server moves its readings back along the walk by their ages.
 */
public final class Walk {
  /** Over a longer leg, nobody keeps a steady pace. */
  static final long MAX_LEG_MS = 120_000;
  private static final double MAX_SPEED_M_PER_S = 3;

  /** The end of a leg, which is undone as one capture. */
  private static final class Waypoint {
    final Position position;
    final long passedMs;
    final String capture;

    Waypoint(Position position, long passedMs, String capture) {
      this.position = position;
      this.passedMs = passedMs;
      this.capture = capture;
    }
  }

  private final String floor;
  private final ScanQueue queue;
  private final List<Waypoint> waypoints = new ArrayList<>();
  private final Map<String, Long> heldMsById = new LinkedHashMap<>();
  private int placed;

  Walk(String floor, Position start, ScanQueue queue, long nowMs) {
    this.floor = floor;
    this.queue = queue;
    waypoints.add(new Waypoint(start, nowMs, null));
  }

  /** Stores the scan, unless it began before the walk did. */
  boolean offer(Scan scan) {
    if (scan.startMs < waypoints.get(0).passedMs) {
      return false;
    }
    // A sweep without motion is dated by its last reading, whose leg may have ended already.
    for (int end = 1; end < waypoints.size(); end++) {
      Waypoint to = waypoints.get(end);
      if (scan.endMs <= to.passedMs) {
        queue.addSurvey(scan, label(waypoints.get(end - 1), to, scan.endMs), to.capture);
        placed++;
        return true;
      }
    }
    heldMsById.put(queue.hold(scan), scan.endMs);
    return true;
  }

  void pass(Position position, long nowMs) throws Refusal {
    Waypoint from = last();
    double metres = from.position.distanceTo(position);
    long legMs = nowMs - from.passedMs;
    if (metres > MAX_SPEED_M_PER_S * Math.max(1, legMs / 1000.0)) {
      throw new Refusal("That is " + Words.tenths(metres) + " m in " + Words.duration(legMs)
          + ", so the tap was ignored. Tap each waypoint as you reach it, not before.");
    }
    Waypoint to = new Waypoint(position, nowMs, queue.newId());
    Map<String, JSONObject> labels = new LinkedHashMap<>();
    for (Map.Entry<String, Long> held : heldMsById.entrySet()) {
      labels.put(held.getKey(), label(from, to, held.getValue()));
    }
    queue.label(labels, to.capture);
    placed += labels.size();
    heldMsById.clear();
    waypoints.add(to);
  }

  boolean abandoned(long nowMs) {
    return nowMs - last().passedMs > MAX_LEG_MS;
  }

  public List<Position> path() {
    List<Position> path = new ArrayList<>();
    for (Waypoint waypoint : waypoints) {
      path.add(waypoint.position);
    }
    return path;
  }

  public int placed() {
    return placed;
  }

  public int held() {
    return heldMsById.size();
  }

  private Waypoint last() {
    return waypoints.get(waypoints.size() - 1);
  }

  private JSONObject label(Waypoint from, Waypoint to, long scanMs) {
    double fraction = (scanMs - from.passedMs) / (double) Math.max(1, to.passedMs - from.passedMs);
    Position position = from.position.towards(to.position, Math.min(1, fraction));
    return new Place(null, floor, position.rounded()).label(null);
  }
}
