package org.fingerpost.core.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fingerpost.core.base.Console;

/** Everything on display. Built on the core thread and then only read, on any thread. */
public final class Screen {
  /** The foreground service runs exactly while this is true. */
  public boolean scanning;
  public String notification = "";
  /** The dialog to show, or null. */
  public Notice question;
  /** What makes scanning impossible, or null. */
  public Notice blocker;
  public final List<Notice> warnings = new ArrayList<>();
  /** Null until paired. */
  public TrackScreen track;
  /** Null unless paired with a key that may survey. */
  public SurveyScreen survey;
  public String server = "";
  /** A pairing or a connection check is under way. */
  public boolean connecting;
  public String queue = "Queue: empty";
  public List<Console.Line> console = Collections.emptyList();

  public boolean paired() {
    return track != null;
  }
}
