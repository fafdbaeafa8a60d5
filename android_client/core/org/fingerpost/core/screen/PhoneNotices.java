package org.fingerpost.core.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Explains the settings that hinder scanning, each with the way to change it. */
public final class PhoneNotices {
  private static final String SAMSUNG_SLEEP =
      " On a Samsung, also add Fingerpost to Never sleeping apps, under Battery, Background usage "
          + "limits.";

  private PhoneNotices() {}

  /** The first thing that makes scanning impossible, or null. */
  public static Notice blocker(Conditions phone) {
    if (!phone.locationPermitted) {
      return new Notice("Location permission needed",
          "Android shows Wi-Fi scans only to apps that may use your precise location. Fingerpost "
              + "does not use GPS, and sends scans only to the server that you paired with.",
          new Choice("Allow", Remedy.LOCATION_PERMISSION));
    }
    if (phone.apiLevel >= 23 && !phone.locationOn) {
      return new Notice("Location is switched off",
          "While it is off, Android hides every Wi-Fi scan from apps.",
          new Choice("Location settings", Remedy.LOCATION_SETTINGS));
    }
    if (!phone.wifiCanScan) {
      return new Notice("Wi-Fi is switched off",
          "Switch it on to scan. The phone does not have to join a network.",
          new Choice("Wi-Fi settings", Remedy.WIFI_SETTINGS));
    }
    return null;
  }

  /** With a sentence on what throttling costs here, and any further buttons. */
  public static Notice throttling(Conditions phone, String cost, Choice... more) {
    List<Choice> choices = new ArrayList<>();
    String way;
    if (phone.apiLevel == 28) {
      way = "Android 9 has no switch for this. To survey, use a newer or an older phone.";
    } else if (phone.developerOptionsOn) {
      way = "In Developer options, under Networking, switch off \"Wi-Fi scan throttling\".";
      choices.add(new Choice("Developer options", Remedy.DEVELOPER_OPTIONS));
    } else {
      way = "To lift the limit, first unlock Developer options: in About phone"
          + (phone.samsung ? ", under Software information," : "")
          + " tap \"Build number\" seven times. Then, in Developer options, switch off "
          + "\"Wi-Fi scan throttling\".";
      choices.add(new Choice("About phone", Remedy.ABOUT_PHONE));
    }
    choices.addAll(Arrays.asList(more));
    return new Notice("Android allows only one scan in 30 s",
        cost + "\n\n" + way, choices.toArray(new Choice[0]));
  }

  /** What slows or may interrupt scanning. Throttling matters only where sweeps are needed. */
  public static List<Notice> warnings(
      Conditions phone, boolean tracking, boolean stalled, boolean needsSweeps) {
    List<Notice> notices = new ArrayList<>();
    if (stalled) {
      notices.add(stalled());
    }
    if (phone.throttled() && needsSweeps) {
      notices.add(throttling(
          phone, "A survey takes hours, and on Wi-Fi alone the dot moves twice a minute."));
    }
    if (tracking && battery(phone) != null) {
      notices.add(battery(phone));
    }
    return notices;
  }

  /** The worst battery restriction on tracking with the screen off, or null. */
  private static Notice battery(Conditions phone) {
    String samsung = phone.samsung ? SAMSUNG_SLEEP : "";
    if (phone.backgroundRestricted) {
      return new Notice("Background use is restricted",
          "Tracking will stop when you leave the app. Under Battery, choose Unrestricted."
              + samsung,
          new Choice("App settings", Remedy.APP_DETAILS));
    }
    if (phone.batterySaverOn) {
      return new Notice("Battery saver is on",
          "It can stop Wi-Fi scans while the screen is off.",
          new Choice("Battery saver", Remedy.BATTERY_SAVER));
    }
    if (phone.batteryOptimised) {
      return new Notice("Tracking may pause with the screen off",
          "Android limits this app to save battery. Exempt it to keep tracking." + samsung,
          new Choice("Exempt", Remedy.BATTERY_EXEMPTION));
    }
    return null;
  }

  private static Notice stalled() {
    return new Notice("No new scans are coming",
        "Android refuses to scan, or no access point is in range. Switching Wi-Fi off and on often "
            + "helps. Old results are never sent in place of new ones.",
        new Choice("Wi-Fi settings", Remedy.WIFI_SETTINGS));
  }

  public static Notice trackingWasEnded(Conditions phone) {
    return new Notice("Tracking was interrupted",
        "The app was closed or the phone restarted while it was tracking. If that was not you, let "
            + "the app use the battery without restriction." + (phone.samsung ? SAMSUNG_SLEEP : ""),
        new Choice("Resume", Action.START_TRACKING),
        new Choice("App settings", Remedy.APP_DETAILS));
  }
}
