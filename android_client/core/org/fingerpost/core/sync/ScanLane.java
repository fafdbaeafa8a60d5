package org.fingerpost.core.sync;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.net.Failure;
import org.fingerpost.core.site.Fix;
import org.fingerpost.core.store.QueuedScan;
import org.fingerpost.core.store.ScanQueue;
import org.json.JSONException;
import org.json.JSONObject;

/** Uploads one kind of scan, oldest first. */
final class ScanLane extends Lane<List<Fix>> {
  /** Small enough for the heap of an old phone: 300 kB of motion, or as much again with Wi-Fi. */
  static final int MAX_BATCH = 100;
  /** Scans of motion alone share a line in the console: about two lines a minute. */
  private static final int SCANS_PER_LINE = 30;

  private final ScanQueue queue;
  private final ScanQueue.State kind;
  private List<QueuedScan> batch;
  private int batchSize = MAX_BATCH;
  private int largestAllowed = MAX_BATCH;
  private int sentSinceLine;

  ScanLane(Sync sync, ScanQueue queue, ScanQueue.State kind) {
    super(sync);
    this.queue = queue;
    this.kind = kind;
  }

  @Override
  boolean prepare() {
    batch = queue.oldest(kind, batchSize);
    return !batch.isEmpty();
  }

  @Override
  protected List<Fix> send() throws Failure, JSONException {
    List<JSONObject> scans = new ArrayList<>();
    for (QueuedScan scan : batch) {
      scans.add(scan.json);
    }
    return sync.api.postScans(scans);
  }

  @Override
  void accept(List<Fix> fixes) {
    List<String> stored = new ArrayList<>();
    Map<String, String> rejected = new HashMap<>();
    boolean anyReadings = false;
    for (int i = 0; i < batch.size(); i++) {
      Fix fix = fixes.get(i);
      if (fix.rejected()) {
        rejected.put(batch.get(i).id, fix.reason);
        sync.console.error("Scan rejected: " + fix.reason);
      } else {
        stored.add(batch.get(i).id);
      }
      sync.fixArrived(fix, batch.get(i));
      anyReadings |= batch.get(i).hasReadings;
    }
    queue.settle(stored, rejected);
    batchSize = Math.min(largestAllowed, batchSize * 2);
    sentSinceLine += batch.size();
    if (anyReadings || sentSinceLine >= SCANS_PER_LINE) {
      sync.console.info("Sent " + Words.count(sentSinceLine, "scan") + " · "
          + fixes.get(fixes.size() - 1).headline() + " · queue " + queue.backlog().waiting());
      sentSinceLine = 0;
    }
  }

  @Override
  boolean recover(Failure cause) {
    boolean tooLarge = cause.kind == Failure.Kind.TOO_LARGE;
    boolean blamesScan = cause.kind == Failure.Kind.INVALID && cause.field.startsWith("scans.");
    boolean serverBroke = cause.kind == Failure.Kind.SERVER_ERROR;
    if (batch.size() > 1) {
      // Halving finds the scan at fault, and a size that a weak connection can carry.
      if (tooLarge || blamesScan || serverBroke || cause.kind == Failure.Kind.UNREACHABLE) {
        batchSize = batch.size() / 2;
      }
      if (tooLarge) {
        largestAllowed = batchSize;
      }
    } else if (tooLarge || blamesScan) {
      sync.console.error("Scan rejected: " + cause.getMessage());
      queue.settle(
          Collections.<String>emptyList(),
          Collections.singletonMap(batch.get(0).id, cause.getMessage()));
      largestAllowed = MAX_BATCH;
    } else if (serverBroke) {
      queue.sendToBack(batch.get(0).id);
    }
    return tooLarge || blamesScan;
  }
}
