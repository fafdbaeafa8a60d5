package org.fingerpost.core.survey;

import org.fingerpost.core.base.Clock;
import org.fingerpost.core.base.Console;
import org.fingerpost.core.base.Refusal;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.scan.Scan;
import org.fingerpost.core.scan.ScanLoop;
import org.fingerpost.core.site.Point;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.store.ScanQueue;

/** The capture in progress, if any, from its start to its signal at the end. */
public final class Survey {
  public final Picker picker;
  private final ScanQueue queue;
  private final Signal.Player player;
  private final Clock clock;
  private final Console console;
  private boolean walkMode;
  private Stand stand;
  private Walk walk;
  private String outcome = "";

  public Survey(
      Picker picker, ScanQueue queue, Signal.Player player, Clock clock, Console console) {
    this.picker = picker;
    this.queue = queue;
    this.player = player;
    this.clock = clock;
    this.console = console;
  }

  public boolean capturing() {
    return stand != null || walk != null;
  }

  /** Null unless one is running. */
  public Stand stand() {
    return stand;
  }

  /** Null unless one is running. */
  public Walk walk() {
    return walk;
  }

  public boolean walkMode() {
    return walkMode;
  }

  public void setWalkMode(boolean walking) {
    walkMode = walking;
    picker.clear();
    forgetOutcome();
  }

  public void forgetOutcome() {
    outcome = "";
  }

  /** How the last capture ended, or an empty string. */
  public String outcome() {
    return outcome;
  }

  public void report(String sentence) {
    outcome = sentence;
    console.info(sentence);
  }

  public void startStand() {
    Point point = picker.point();
    stand = new Stand(point.place, picker.coverage().quota.round(point), queue, clock.uptimeMs());
    forgetOutcome();
  }

  /** The first waypoint starts the walk. */
  public void passWaypoint(Position position) throws Refusal {
    if (walk == null) {
      // Keeps the floor in view even if the site's list changes on the way.
      picker.pickFloor(picker.floor().name);
      walk = new Walk(picker.floor().name, position, queue, clock.uptimeMs());
      forgetOutcome();
    } else {
      walk.pass(position, clock.uptimeMs());
    }
  }

  /** Says whether the capture took the scan. */
  public boolean offer(Scan scan) {
    // A phone that slept has had no step since, and its capture may have lapsed.
    step();
    if (walk != null) {
      return walk.offer(scan);
    }
    if (stand == null || !stand.offer(scan, clock.uptimeMs())) {
      return false;
    }
    if (stand.finished()) {
      report(stand.place.name + " is done: " + Words.count(stand.taken(), "scan") + ".");
      stand = null;
      // Pressing the same button at the next place must not repeat this label.
      picker.clear();
      player.play(Signal.DONE);
    } else if (stand.turning(clock.uptimeMs())) {
      player.play(Signal.TURN);
    }
    return true;
  }

  public void step() {
    if (stand != null && stand.stalled(clock.uptimeMs())) {
      interrupt("No new scan came for " + Words.duration(ScanLoop.STALL_MS) + ".");
    } else if (walk != null && walk.abandoned(clock.uptimeMs())) {
      interrupt("No waypoint was tapped for " + Words.duration(Walk.MAX_LEG_MS) + ".");
    }
  }

  /** Ends a capture against the surveyor's wish. */
  public void interrupt(String why) {
    if (capturing()) {
      player.play(Signal.STOPPED);
      end(why + " ");
    }
  }

  public void stop() {
    end("");
  }

  private void end(String why) {
    if (stand != null) {
      report(why + "Stopped at " + stand.taken() + " of " + stand.total() + " scans.");
      stand = null;
    } else if (walk != null) {
      report(why + "Walk ended: " + Words.count(walk.placed(), "scan") + " placed.");
      walk = null;
      queue.releaseHeld();
    }
  }
}
