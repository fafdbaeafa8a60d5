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

  /** From rows of destination, state and count. */
  Backlog(List<String[]> rows, String destination) {
    Map<String, Integer> byState = new HashMap<>();
    int all = 0;
    int others = 0;
    for (String[] row : rows) {
      int count = Integer.parseInt(row[2]);
      all += count;
      if (row[0].equals(destination)) {
        byState.put(row[1], count);
      } else {
        others += count;
      }
    }
    tracking = count(byState, ScanQueue.State.TRACKING);
    survey = count(byState, ScanQueue.State.SURVEY);
    rejected = count(byState, ScanQueue.State.REJECTED);
    elsewhere = others;
    total = all;
  }

  public int waiting() {
    return tracking + survey;
  }

  private static int count(Map<String, Integer> byState, ScanQueue.State state) {
    return byState.containsKey(state.name()) ? byState.get(state.name()) : 0;
  }
}
