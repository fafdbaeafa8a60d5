package org.fingerpost.core.base;

import java.util.Locale;

/** Quantities as they are shown to people. */
public final class Words {
  private Words() {}

  public static String count(long number, String noun) {
    return String.format(Locale.US, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  public static String duration(long ms) {
    long seconds = Math.round(ms / 1000.0);
    if (seconds < 90) {
      return seconds + " s";
    }
    long minutes = Math.round(seconds / 60.0);
    return minutes < 90 ? minutes + " min" : minutes / 60 + " h " + minutes % 60 + " min";
  }

  public static String tenths(double number) {
    return String.format(Locale.US, "%.1f", number);
  }
}
