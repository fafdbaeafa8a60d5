package org.fingerpost.core.sync;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.fingerpost.core.base.Clock;
import org.fingerpost.core.base.Console;
import org.fingerpost.core.base.Workers;
import org.fingerpost.core.net.Api;
import org.fingerpost.core.net.Failure;
import org.fingerpost.core.site.Fix;
import org.fingerpost.core.site.Place;
import org.fingerpost.core.site.Plan;
import org.fingerpost.core.store.QueuedScan;
import org.fingerpost.core.store.ScanQueue;
import org.fingerpost.core.store.SiteStore;

/**
 * All traffic under one pairing. One request runs at a time, so an undo never overtakes the scans
 * that it removes, and a list of points is never older than an acknowledgement.
 */
public final class Sync {
  private static final long MAX_RETRY_AFTER_MS = 600_000;

  final Api api;
  final Clock clock;
  final Console console;
  private final Workers workers;
  private final SiteLane siteLane;
  private final PlanLane planLane;
  private final List<Lane<?>> lanesByPriority = new ArrayList<>();
  private boolean busy;
  private long pausedUntilMs;
  private Fix fix;
  private long fixTakenMs;
  private Place lastKnownPlace;
  private boolean serverTakesMotion = true;

  public Sync(
      Api api, ScanQueue queue, SiteStore store, File plansFolder, Workers workers, Clock clock,
      Console console) {
    this.api = api;
    this.clock = clock;
    this.console = console;
    this.workers = workers;
    siteLane = new SiteLane(this, store);
    planLane = new PlanLane(this, store, plansFolder);
    // Under a key that may not survey, survey scans wait for one that may.
    if (api.pairing.maySurvey()) {
      lanesByPriority.add(new UndoLane(this, store));
      lanesByPriority.add(new ScanLane(this, queue, ScanQueue.State.SURVEY));
    }
    lanesByPriority.add(siteLane);
    lanesByPriority.add(new ScanLane(this, queue, ScanQueue.State.TRACKING));
    lanesByPriority.add(planLane);
  }

  /** Starts the most urgent request that is due, if none is running. */
  public void step() {
    if (busy || clock.uptimeMs() < pausedUntilMs) {
      return;
    }
    pausedUntilMs = 0;
    for (Lane<?> lane : lanesByPriority) {
      if (lane.ready()) {
        busy = true;
        lane.start(workers, api.pairing.endpoint);
        return;
      }
    }
  }

  public void reloadSite() {
    siteLane.reload();
  }

  /** Cuts every wait short, except one that the server asked for. */
  public void retryNow() {
    for (Lane<?> lane : lanesByPriority) {
      lane.retryNow();
    }
  }

  /** Why something is waiting to be retried, or null. */
  public Failure failure() {
    for (Lane<?> lane : lanesByPriority) {
      if (lane.failure() != null) {
        return lane.failure();
      }
    }
    return null;
  }

  /** Whether a scan or an undo may be waiting for time to pass. */
  public boolean owesServer() {
    for (Lane<?> lane : lanesByPriority) {
      if (lane.retrying() && lane != siteLane && lane != planLane) {
        return true;
      }
    }
    return pausedUntilMs != 0;
  }

  /** The answer to the newest scan, or null. */
  public Fix fix() {
    return fix;
  }

  /** The place of the newest fix that had one, or null. */
  public Place lastKnownPlace() {
    return lastKnownPlace;
  }

  /** True until a fix that names no sources shows the server to be an older one. */
  public boolean serverTakesMotion() {
    return serverTakesMotion;
  }

  public long fixAgeMs() {
    return clock.uptimeMs() - fixTakenMs;
  }

  /** Null until the picture has been downloaded. */
  public File picture(Plan plan) {
    File file = planLane.fileOf(plan);
    return file.exists() ? file : null;
  }

  void fixArrived(Fix arrived, QueuedScan scan) {
    if (arrived.located()) {
      serverTakesMotion = arrived.sources != null;
    }
    // That motion alone gave no position is no news, and would hide the reason that Wi-Fi gave.
    boolean news = arrived.located() || scan.hasReadings;
    if (news && (fix == null || scan.takenMs >= fixTakenMs)) {
      fix = arrived;
      fixTakenMs = scan.takenMs;
      lastKnownPlace = arrived.located() ? arrived.place : lastKnownPlace;
    }
  }

  void requestReturned() {
    busy = false;
  }

  void laneFailed(Failure failure) {
    pausedUntilMs = clock.uptimeMs() + Math.min(MAX_RETRY_AFTER_MS, failure.retryAfterMs);
    console.error(failure.kind.title + ". " + failure.getMessage());
  }

  void laneRecovered(Lane<?> lane) {
    retryNow();
    if (lane != siteLane) {
      // Scans whose acknowledgement was lost may have been counted both here and by the server.
      reloadSite();
    }
  }
}
