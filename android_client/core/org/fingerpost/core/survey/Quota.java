package org.fingerpost.core.survey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.fingerpost.core.base.Refusal;
import org.fingerpost.core.site.Point;

/** How many scans a point should have. */
public final class Quota {
  /**
   * 20 scans a point, where the measured error curve flattens (docs/accuracy.md). `SURVEY_SCANS` of
   * `fingerpost scan` is the same.
   */
  public static final int DEFAULT_PER_DIRECTION = 5;
  public static final int MAX_PER_DIRECTION = 250;
  /** Clockwise from the top of the plan. The surveyor's body shadows what is behind it. */
  public static final List<String> DIRECTIONS =
      Collections.unmodifiableList(Arrays.asList("north", "east", "south", "west"));

  public final int perDirection;

  public Quota(int perDirection) {
    this.perDirection = perDirection;
  }

  public static Quota parse(String typed) throws Refusal {
    int count = typed.trim().matches("[0-9]{1,4}") ? Integer.parseInt(typed.trim()) : 0;
    if (count < 1 || count > MAX_PER_DIRECTION) {
      throw new Refusal("Type a whole number from 1 to " + MAX_PER_DIRECTION + ".");
    }
    return new Quota(count);
  }

  public int perPoint() {
    return perDirection * DIRECTIONS.size();
  }

  /** Imported scans count whatever their direction is called. */
  public boolean met(Point point) {
    return point.scans >= perPoint();
  }

  /** The direction of each scan to take: those that are missing, or else a whole new round. */
  public List<String> round(Point point) {
    List<String> directions = new ArrayList<>();
    for (String direction : DIRECTIONS) {
      int have = met(point) ? 0 : point.scansFacing(direction);
      directions.addAll(Collections.nCopies(Math.max(0, perDirection - have), direction));
    }
    return directions;
  }
}
