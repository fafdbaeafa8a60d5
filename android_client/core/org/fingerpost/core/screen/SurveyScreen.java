package org.fingerpost.core.screen;

import java.util.ArrayList;
import java.util.List;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.site.Floor;
import org.fingerpost.core.site.Point;
import org.fingerpost.core.store.SiteStore;
import org.fingerpost.core.survey.Coverage;
import org.fingerpost.core.survey.Quota;
import org.fingerpost.core.survey.Stand;
import org.fingerpost.core.survey.Survey;
import org.fingerpost.core.survey.Walk;
import org.fingerpost.core.sync.Sync;

/** The Survey tab. */
public final class SurveyScreen {
  public final boolean capturing;
  public final boolean walkMode;
  public final List<String> floors = new ArrayList<>();
  /** Null on a site without floors. */
  public final String floor;
  public final Coverage coverage;
  /** Null where points are shown as a list alone. */
  public final Scene scene;
  public final boolean canUndo;
  public String headline;
  public String detail;
  /** Null when there is nothing to press. */
  public Choice button;
  /** Of a standing capture; the total is 0 when there is none. */
  public int scansTaken;
  public int scansTotal;

  public SurveyScreen(Survey survey, SiteStore store, Sync sync, long periodMs, long nowMs) {
    capturing = survey.capturing();
    walkMode = survey.walkMode();
    for (Floor each : store.site().floors) {
      floors.add(each.name);
    }
    Floor shown = survey.picker.floor();
    floor = shown == null ? null : shown.name;
    coverage = survey.picker.coverage();
    canUndo = !capturing && store.lastCapture() != null;
    scene = Scene.of(shown, sync);
    Point picked = survey.picker.point();
    if (scene != null) {
      scene.coverage = coverage;
      if (picked != null && picked.place.position != null) {
        scene.marker = new Marker(picked.place.position, 0, null, false);
      }
      if (survey.walk() != null) {
        scene.path = survey.walk().path();
      }
    }

    if (survey.stand() != null) {
      showStand(survey.stand(), periodMs, nowMs);
    } else if (walkMode) {
      showWalk(survey.walk());
    } else if (picked != null) {
      showPicked(picked, periodMs);
    } else {
      showCoverage(periodMs);
    }
    detail = (survey.outcome() + " " + detail).trim();
  }

  /** A point's second line in the list. */
  public static String progressOf(Point point, Quota quota) {
    return quota.met(point)
        ? "✓ " + Words.count(point.scans, "scan")
        : point.scans + " of " + Words.count(quota.perPoint(), "scan");
  }

  private void showStand(Stand stand, long periodMs, long nowMs) {
    scansTaken = stand.taken();
    scansTotal = stand.total();
    String order = stand.turning(nowMs) ? "Turn to face " : "Keep facing ";
    headline = order + facing(stand.direction());
    detail = stand.place.name + " · " + scansTaken + " of " + Words.count(scansTotal, "scan")
        + " · about " + Words.duration(stand.timeLeftMs(periodMs)) + " left";
    button = new Choice("Stop", Action.STOP_CAPTURE);
  }

  private void showWalk(Walk walk) {
    if (walk != null) {
      headline = "Tap each turn as you reach it";
      detail = Words.count(walk.placed(), "scan") + " placed, " + walk.held() + " waiting for the "
          + "next tap. Tap your last position before you finish.";
      button = new Choice("Finish walk", Action.STOP_CAPTURE);
    } else if (scene == null) {
      headline = "Walking needs a floor plan";
      detail = "Add one on the server with \"fingerpost floors plan\".";
    } else {
      headline = "Tap where you are to start";
      detail = "Then walk slowly and steadily in straight lines, and tap at every turn.";
    }
  }

  private void showPicked(Point point, long periodMs) {
    List<String> round = coverage.quota.round(point);
    headline = point.place.name;
    detail = progressOf(point, coverage.quota) + " so far. Stand there and face "
        + facing(round.get(0)) + ". A beep tells you when to turn.";
    button = new Choice(
        "Capture " + round.size() + " · " + Words.duration(Stand.durationMs(round, periodMs)),
        Action.START_CAPTURE);
  }

  private void showCoverage(long periodMs) {
    int total = coverage.points.size();
    headline = total == 0
        ? "No points yet"
        : total - coverage.unfinished + " of " + Words.count(total, "point") + " done";
    detail = scene == null ? "Pick a point, or name the room you are in." : "Tap where you stand.";
    if (coverage.unfinished > 0) {
      detail = "About " + Words.duration(coverage.timeLeftMs(periodMs)) + " of scanning left. "
          + detail;
      button = new Choice("Next point", Action.PICK_NEXT);
    } else if (scene == null) {
      button = new Choice("Name a room", Action.ASK_ROOM);
    }
  }

  /** The arrow is the way on the plan, which is all that "north" means here. */
  private static String facing(String direction) {
    return direction + " " + "↑→↓←".charAt(Quota.DIRECTIONS.indexOf(direction));
  }
}
