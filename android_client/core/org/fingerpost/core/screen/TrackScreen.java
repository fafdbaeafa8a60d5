package org.fingerpost.core.screen;

import org.fingerpost.core.base.Words;
import org.fingerpost.core.scan.MotionLoop;
import org.fingerpost.core.site.Fix;
import org.fingerpost.core.site.Floor;
import org.fingerpost.core.site.Place;
import org.fingerpost.core.site.Site;
import org.fingerpost.core.sync.Sync;

/** The Track tab. */
public final class TrackScreen {
  /** A few lost requests do not grey the dot. */
  private static final long MIN_STALE_MS = 15_000;

  public final String headline;
  public final String detail;
  public final Choice button;
  /** Null where the fix is shown as text alone. */
  public final Scene scene;

  public TrackScreen(boolean tracking, Site site, Sync sync, long scanPeriodMs) {
    button = tracking
        ? new Choice("Stop tracking", Action.STOP_TRACKING)
        : new Choice("Start tracking", Action.START_TRACKING);
    Fix fix = sync.fix();
    long ageMs = sync.fixAgeMs();
    boolean stale = fix != null && ageMs > staleAfterMs(fix, scanPeriodMs);
    if (!tracking) {
      headline = "Not tracking";
      detail = "Start to see where you are. The server keeps this phone's positions.";
    } else if (fix == null || (stale && !fix.located())) {
      headline = "Locating…";
      detail = "Waiting for a scan and the server's answer.";
    } else {
      headline = (stale ? "Last seen: " : "") + fix.headline();
      detail = fix.located() ? describe(fix, ageMs) + describeSources(fix) : fix.reason;
    }
    scene = Scene.of(floorToShow(site, sync), sync);
    if (scene != null && tracking && fix != null && fix.located()) {
      Double radiusM = fix.radiusM(ageMs);
      scene.marker = new Marker(
          fix.place.position, radiusM == null ? 0 : radiusM, stale ? null : fix.headingDeg, stale);
    }
  }

  /** When two more fixes should have come. */
  private static long staleAfterMs(Fix fix, long scanPeriodMs) {
    if (fix.still) {
      return MotionLoop.STILL_PERIOD_MS * 5 / 2;
    }
    return fix.restsOn("motion") ? MIN_STALE_MS : Math.max(MIN_STALE_MS, scanPeriodMs * 5 / 2);
  }

  /** The plan stays up through unknown fixes, so that the screen does not jump about. */
  private static Floor floorToShow(Site site, Sync sync) {
    Place place = sync.lastKnownPlace();
    if (place == null) {
      return site.floors.isEmpty() ? null : site.floors.get(0);
    }
    return place.position == null ? null : site.floor(place.floor);
  }

  private static String describe(Fix fix, long ageMs) {
    String quality = "";
    Double radiusM = fix.radiusM(ageMs);
    if (radiusM != null) {
      quality = "Within " + Words.tenths(radiusM) + " m · ";
    } else if (fix.confidence != null) {
      quality = Math.round(fix.confidence * 100) + "% sure · ";
    }
    boolean near = fix.place.position != null && fix.place.name != null;
    String landmark = near ? "near " + fix.place.name + " · " : "";
    return quality + landmark + Words.duration(ageMs) + " ago";
  }

  /** A second line, where the server names them. */
  private static String describeSources(Fix fix) {
    if (fix.sources == null || fix.sources.isEmpty()) {
      return "";
    }
    StringBuilder line = new StringBuilder();
    for (String source : fix.sources) {
      line.append(line.length() == 0 ? "\nFrom " : ", ").append(nameOf(source));
    }
    return line + (fix.still ? " · still" : "");
  }

  private static String nameOf(String source) {
    if (source.equals("wifi")) {
      return "Wi-Fi";
    }
    return source.equals("magnetic") ? "magnetic field" : source;
  }
}
