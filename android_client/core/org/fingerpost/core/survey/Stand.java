package org.fingerpost.core.survey;

import java.util.HashSet;
import java.util.List;
import org.fingerpost.core.scan.Scan;
import org.fingerpost.core.scan.ScanLoop;
import org.fingerpost.core.site.Place;
import org.fingerpost.core.store.ScanQueue;

/** One capture at one place: so many scans in each direction, with time to turn in between. */
public final class Stand {
  static final long TURN_MS = 4_000;

  public final Place place;
  private final List<String> round;
  private final ScanQueue queue;
  private final String capture;
  private int taken;
  private long facingSinceMs;
  private long progressMs;

  Stand(Place place, List<String> round, ScanQueue queue, long nowMs) {
    this.place = place;
    this.round = round;
    this.queue = queue;
    capture = queue.newId();
    facingSinceMs = nowMs;
    progressMs = nowMs;
  }

  /** The time for scans in these directions. */
  public static long durationMs(List<String> directions, long periodMs) {
    int turns = Math.max(0, new HashSet<>(directions).size() - 1);
    return durationMs(directions.size(), turns, periodMs);
  }

  static long durationMs(int scans, int turns, long periodMs) {
    // A turn spoils the scans that overlap it, unless throttling leaves a pause to turn in.
    long turnCostMs = periodMs > 4 * TURN_MS ? 0 : TURN_MS + periodMs / 2;
    return scans * periodMs + turns * turnCostMs;
  }

  /** Stores a scan with readings, unless any was heard before the surveyor stood as told. */
  boolean offer(Scan scan, long nowMs) {
    if (scan.readings.isEmpty() || scan.startMs < facingSinceMs) {
      return false;
    }
    String faced = direction();
    // The server learns the plan's north from these samples, so none may be from the turn.
    queue.addSurvey(scan.withMotionAfter(facingSinceMs), place.label(faced), capture);
    taken++;
    progressMs = nowMs;
    if (!finished() && !direction().equals(faced)) {
      facingSinceMs = nowMs + TURN_MS;
    }
    return true;
  }

  boolean finished() {
    return taken == round.size();
  }

  /** Left armed, a capture would put its label on wherever the phone next manages to scan. */
  boolean stalled(long nowMs) {
    return nowMs - progressMs > ScanLoop.STALL_MS;
  }

  public boolean turning(long nowMs) {
    return nowMs < facingSinceMs;
  }

  public String direction() {
    return round.get(taken);
  }

  public int taken() {
    return taken;
  }

  public int total() {
    return round.size();
  }

  public long timeLeftMs(long periodMs) {
    return durationMs(round.subList(taken, round.size()), periodMs);
  }
}
