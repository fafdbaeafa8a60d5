package org.fingerpost.app;

import android.Manifest;
import android.app.Activity;
import android.app.Notification;
import android.app.NotificationManager;
import android.content.ContentResolver;
import android.content.Context;
import android.content.pm.PackageManager;
import android.net.wifi.WifiManager;
import android.os.Build;
import android.os.PowerManager;
import android.provider.Settings;
import android.util.Log;
import java.util.ArrayList;
import java.util.List;

/**
 * Every call that Android 4.2 lacks, each behind a version check. Those newer than Android 6, the
 * newest platform that Debian can compile against, are made by reflection.
 */
final class Compat {
  private static final int API = Build.VERSION.SDK_INT;
  private static final String CHANNEL = "scanning";
  private static final int IMPORTANCE_LOW = 2;

  private Compat() {}

  static boolean locationPermitted(Context context) {
    return API < 23
        || context.checkSelfPermission(Manifest.permission.ACCESS_FINE_LOCATION)
            == PackageManager.PERMISSION_GRANTED;
  }

  static void requestPermissions(Activity activity) {
    List<String> wanted = new ArrayList<>();
    wanted.add(Manifest.permission.ACCESS_FINE_LOCATION);
    wanted.add(Manifest.permission.ACCESS_COARSE_LOCATION);
    if (API >= 33) {
      wanted.add("android.permission.POST_NOTIFICATIONS");
    }
    if (API >= 23) {
      activity.requestPermissions(wanted.toArray(new String[0]), 0);
    }
  }

  /** Just after a refusal: whether Android has stopped showing its permission dialog. */
  static boolean locationDeniedForGood(Activity activity) {
    return API >= 23
        && !locationPermitted(activity)
        && !activity.shouldShowRequestPermissionRationale(Manifest.permission.ACCESS_FINE_LOCATION);
  }

  static boolean locationOn(Context context) {
    if (API >= 28) {
      return ask(context.getSystemService(Context.LOCATION_SERVICE), "isLocationEnabled", true);
    }
    return Settings.Secure.getInt(context.getContentResolver(), Settings.Secure.LOCATION_MODE, 0)
        != Settings.Secure.LOCATION_MODE_OFF;
  }

  static boolean scansWithWifiOff(WifiManager wifi) {
    try {
      return API >= 18 && wifi.isScanAlwaysAvailable();
    } catch (SecurityException denied) {
      return false;
    }
  }

  static boolean throttleSwitchOn(Context context, WifiManager wifi) {
    if (API >= 30) {
      return ask(wifi, "isScanThrottleEnabled", true);
    }
    ContentResolver resolver = context.getContentResolver();
    return Settings.Global.getInt(resolver, "wifi_scan_throttle_enabled", 1) != 0;
  }

  static boolean backgroundRestricted(Context context) {
    return API >= 28
        && ask(context.getSystemService(Context.ACTIVITY_SERVICE), "isBackgroundRestricted", false);
  }

  static boolean batteryOptimised(Context context) {
    return API >= 23 && !power(context).isIgnoringBatteryOptimizations(context.getPackageName());
  }

  static boolean batterySaverOn(Context context) {
    return API >= 21 && power(context).isPowerSaveMode();
  }

  static Notification.Builder notificationBuilder(Context context) {
    if (API < 26) {
      return new Notification.Builder(context);
    }
    try {
      Class<?> channelClass = Class.forName("android.app.NotificationChannel");
      Object channel = channelClass
          .getConstructor(String.class, CharSequence.class, int.class)
          .newInstance(CHANNEL, context.getString(R.string.channel), IMPORTANCE_LOW);
      NotificationManager.class
          .getMethod("createNotificationChannel", channelClass)
          .invoke(context.getSystemService(Context.NOTIFICATION_SERVICE), channel);
      return Notification.Builder.class
          .getConstructor(Context.class, String.class)
          .newInstance(context, CHANNEL);
    } catch (Exception error) { // ReflectiveOperationException is itself newer than Android 4.2.
      throw new IllegalStateException("Cannot make a notification channel", error);
    }
  }

  private static PowerManager power(Context context) {
    return (PowerManager) context.getSystemService(Context.POWER_SERVICE);
  }

  /** A manager's yes or no. A maker's variant that will not say must not stop the app. */
  private static boolean ask(Object manager, String method, boolean assumed) {
    try {
      return (Boolean) manager.getClass().getMethod(method).invoke(manager);
    } catch (Exception error) {
      Log.w("Fingerpost", "Assuming " + assumed + " for " + method, error);
      return assumed;
    }
  }
}
