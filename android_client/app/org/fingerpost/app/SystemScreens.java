package org.fingerpost.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import android.provider.Settings;
import org.fingerpost.core.screen.Remedy;

/** Opens the system's screen for each remedy. */
final class SystemScreens {
  private SystemScreens() {}

  static void open(Activity activity, Remedy remedy) {
    if (remedy == Remedy.LOCATION_PERMISSION) {
      Compat.requestPermissions(activity);
      return;
    }
    try {
      activity.startActivity(intentFor(remedy, Uri.parse("package:" + activity.getPackageName())));
    } catch (ActivityNotFoundException | SecurityException leftOutByMaker) {
      activity.startActivity(new Intent(Settings.ACTION_SETTINGS));
    }
  }

  private static Intent intentFor(Remedy remedy, Uri thisApp) {
    switch (remedy) {
      case LOCATION_SETTINGS:
        return new Intent(Settings.ACTION_LOCATION_SOURCE_SETTINGS);
      case WIFI_SETTINGS:
        return new Intent(Settings.ACTION_WIFI_SETTINGS);
      case DEVELOPER_OPTIONS:
        return new Intent(Settings.ACTION_APPLICATION_DEVELOPMENT_SETTINGS);
      case ABOUT_PHONE:
        return new Intent(Settings.ACTION_DEVICE_INFO_SETTINGS);
      case BATTERY_EXEMPTION:
        return new Intent(Settings.ACTION_REQUEST_IGNORE_BATTERY_OPTIMIZATIONS, thisApp);
      case BATTERY_SAVER:
        return new Intent(Settings.ACTION_BATTERY_SAVER_SETTINGS);
      default:
        return new Intent(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, thisApp);
    }
  }
}
