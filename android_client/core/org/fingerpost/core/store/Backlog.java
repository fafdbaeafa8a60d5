package org.fingerpost.core.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How many scans the queue holds, by kind. */
public final class Backlog {
  public final int tracking;
  public final int survey;
  /** Survey scans that the server would not take. */
  public final int rejected;
  /** Taken under a pairing with another server or site. */
  public final int elsewhere;
  public final int total;
  /** For any destination and in any state. */
  final int withReadings;
  /** For any destination. */
  final int trackingWithMotion;

  /** From rows of state, has_motion, has_readings, destination and count. */
  Backlog(List<String[]> rows, String destination) {
    Map<String, Integer> byState = new HashMap<>();
    int all = 0;
    int readings = 0;
    int motion = 0;
    int others = 0;
    for (String[] row : rows) {
      ScanQueue.State state = ScanQueue.State.valueOf(row[0]);
      int count = Integer.parseInt(row[4]);
      all += count;
      motion += state == ScanQueue.State.TRACKING && row[1].equals("1") ? count : 0;
      readings += row[2].equals("1") ? count : 0;
      if (row[3].equals(destination)) {
        byState.put(state.name(), count(byState, state) + count);
      } else {
        others += count;
      }
    }
    tracking = count(byState, ScanQueue.State.TRACKING);
    survey = count(byState, ScanQueue.State.SURVEY);
    rejected = count(byState, ScanQueue.State.REJECTED);
    elsewhere = others;
    total = all;
    withReadings = readings;
    trackingWithMotion = motion;
  }

  public int waiting() {
    return tracking + survey;
  }

  private static int count(Map<String, Integer> byState, ScanQueue.State state) {
    return byState.containsKey(state.name()) ? byState.get(state.name()) : 0;
  }
}
