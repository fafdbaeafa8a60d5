package org.fingerpost.core.survey;

import java.util.List;
import org.fingerpost.core.site.Floor;
import org.fingerpost.core.site.Place;
import org.fingerpost.core.site.Point;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.site.Site;
import org.fingerpost.core.store.SiteStore;

/** The floor and the place that the surveyor has picked. Fixed while a capture runs. */
public final class Picker {
  private static final int MAX_FLOOR_CHARACTERS_IN_NAME = 100;

  private final SiteStore store;
  private Quota quota;
  private String floorName;
  private Place place;
  private Position lastPosition;
  private List<Point> sitePoints;
  private Coverage coverage;
  private long revision = -1;

  public Picker(SiteStore store, Quota quota) {
    this.store = store;
    this.quota = quota;
  }

  /** Null on a site without floors. */
  public Floor floor() {
    Site site = store.site();
    Floor picked = site.floor(floorName);
    return picked != null || site.floors.isEmpty() ? picked : site.floors.get(0);
  }

  /** Null when nothing is picked. */
  public Point point() {
    if (place == null) {
      return null;
    }
    Point known = named(place.name, false);
    return known == null ? new Point(place) : known;
  }

  public Coverage coverage() {
    if (revision != store.revision()) {
      sitePoints = store.points();
      coverage = new Coverage(sitePoints, floor() == null ? null : floor().name, quota);
      revision = store.revision();
    }
    return coverage;
  }

  public void setQuota(Quota newQuota) {
    quota = newQuota;
    revision = -1;
  }

  public void pickFloor(String name) {
    floorName = name;
    place = null;
    lastPosition = null;
    revision = -1;
  }

  /** Picks the point of that name or, if there is none, a new room on this floor. */
  public void pickName(String name) {
    Point known = named(name, false);
    // "kitchen" typed today is the "Kitchen" of yesterday, but only on the same floor.
    known = known == null ? named(name, true) : known;
    String floor = floor() == null ? null : floor().name;
    pick(known == null ? new Place(name, floor, null) : known.place);
  }

  /** The floor of a point of that name that is not among the ones to pick here; else null. */
  public String otherFloorWith(String name) {
    Point known = named(name, false);
    boolean elsewhere = known != null && !coverage().points.contains(known);
    return elsewhere ? known.place.floor : null;
  }

  /** Picks the point within reach of a tap, or else a new one there. */
  public void pickAt(Position position, double reachM) {
    Point near = coverage().within(reachM, position);
    if (near != null) {
      pick(near.place);
      return;
    }
    // Named after its position, so that two phones working offline cannot give one name to two.
    String floor = floor().name;
    int length = Math.min(floor.codePointCount(0, floor.length()), MAX_FLOOR_CHARACTERS_IN_NAME);
    String stem = floor.substring(0, floor.offsetByCodePoints(0, length));
    pick(new Place(stem + " " + position.rounded(), floor, position.rounded()));
  }

  public void pickNext() {
    Point next = coverage().nextFrom(lastPosition);
    if (next != null) {
      pick(next.place);
    }
  }

  public void clear() {
    place = null;
  }

  private void pick(Place picked) {
    if (picked.floor != null && !picked.floor.equals(floorName)) {
      pickFloor(picked.floor);
    }
    place = picked;
    lastPosition = picked.position;
  }

  private Point named(String name, boolean looselyOnThisFloor) {
    List<Point> floorPoints = coverage().points;
    for (Point point : looselyOnThisFloor ? floorPoints : sitePoints) {
      String candidate = point.place.name;
      if (looselyOnThisFloor ? name.equalsIgnoreCase(candidate) : name.equals(candidate)) {
        return point;
      }
    }
    return null;
  }
}
