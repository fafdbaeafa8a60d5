package org.fingerpost.core.base;

import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Locale;

/** The scrolling log of scans, answers and errors. */
public final class Console {
  public static final int MAX_LINES = 300;

  /** One entry, starting with its time of day. */
  public static final class Line {
    public final String text;
    public final boolean error;

    Line(String text, boolean error) {
      this.text = text;
      this.error = error;
    }
  }

  private final Clock clock;
  private final SimpleDateFormat timeOfDay = new SimpleDateFormat("HH:mm:ss", Locale.US);
  private List<Line> lines = Collections.emptyList();

  public Console(Clock clock) {
    this.clock = clock;
  }

  public void info(String text) {
    add(text, false);
  }

  public void error(String text) {
    add(text, true);
  }

  /** Oldest first. The list never changes, so another thread may read it. */
  public List<Line> lines() {
    return lines;
  }

  private void add(String text, boolean error) {
    int surplus = Math.max(0, lines.size() + 1 - MAX_LINES);
    List<Line> next = new ArrayList<>(lines.subList(surplus, lines.size()));
    next.add(new Line(timeOfDay.format(new Date(clock.wallMs())) + "  " + text, error));
    lines = next;
  }
}
