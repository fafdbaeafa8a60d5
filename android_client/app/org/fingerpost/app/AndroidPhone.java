package org.fingerpost.app;

import android.content.Context;
import android.net.ConnectivityManager;
import android.net.NetworkInfo;
import android.net.wifi.ScanResult;
import android.net.wifi.WifiManager;
import android.os.Build;
import android.os.SystemClock;
import android.provider.Settings;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fingerpost.core.Phone;
import org.fingerpost.core.base.Clock;
import org.fingerpost.core.motion.Sensors;
import org.fingerpost.core.scan.Reading;
import org.fingerpost.core.screen.Conditions;
import org.fingerpost.core.screen.Screen;
import org.fingerpost.core.store.Sqlite;
import org.fingerpost.core.survey.Signal;

/** The core's view of the phone. It reports and obeys, and decides nothing. */
final class AndroidPhone implements Phone, Clock {
  private final App app;
  private final WifiManager wifi;

  AndroidPhone(App app) {
    this.app = app;
    wifi = (WifiManager) app.getSystemService(Context.WIFI_SERVICE);
  }

  @Override
  public long uptimeMs() {
    return SystemClock.elapsedRealtime();
  }

  @Override
  public long wallMs() {
    return System.currentTimeMillis();
  }

  @Override
  public boolean startScan() {
    try {
      return wifi.startScan();
    } catch (SecurityException denied) {
      return false;
    }
  }

  @Override
  public List<Reading> results() {
    List<Reading> readings = new ArrayList<>();
    List<ScanResult> cache;
    try {
      cache = wifi.getScanResults();
    } catch (SecurityException denied) {
      return readings;
    }
    // Early versions answer null when the Wi-Fi service is down.
    for (ScanResult result : cache == null ? Collections.<ScanResult>emptyList() : cache) {
      readings.add(new Reading(
          result.BSSID, result.SSID, result.level, result.frequency, result.timestamp / 1000));
    }
    return readings;
  }

  @Override
  public boolean stampsWithUptime() {
    // From Android 7 the system itself drops results stamped before the scan began. Earlier, the
    // stamp was whatever the driver gave as the access point's own timer.
    return Build.VERSION.SDK_INT >= 24;
  }

  @Override
  public Conditions conditions() {
    ConnectivityManager connectivity =
        (ConnectivityManager) app.getSystemService(Context.CONNECTIVITY_SERVICE);
    NetworkInfo network = connectivity.getActiveNetworkInfo();
    Conditions now = new Conditions();
    now.apiLevel = Build.VERSION.SDK_INT;
    now.samsung = "samsung".equalsIgnoreCase(Build.MANUFACTURER);
    now.locationPermitted = Compat.locationPermitted(app);
    now.locationOn = Compat.locationOn(app);
    now.wifiCanScan = wifi.isWifiEnabled() || Compat.scansWithWifiOff(wifi);
    now.online = network != null && network.isConnected();
    now.throttleSwitchOn = Compat.throttleSwitchOn(app, wifi);
    now.developerOptionsOn = Settings.Global.getInt(
        app.getContentResolver(), Settings.Global.DEVELOPMENT_SETTINGS_ENABLED, 0) != 0;
    now.backgroundRestricted = Compat.backgroundRestricted(app);
    now.batteryOptimised = Compat.batteryOptimised(app);
    now.batterySaverOn = Compat.batterySaverOn(app);
    return now;
  }

  @Override
  public Sensors sensors() {
    return new AndroidSensors(app);
  }

  @Override
  public Sqlite openDatabase() {
    return new AndroidSqlite(app);
  }

  @Override
  public File plansFolder() {
    // Not the cache folder, which the system may empty in the middle of an offline survey.
    return new File(app.getFilesDir(), "plans");
  }

  @Override
  public String model() {
    return Build.MODEL;
  }

  @Override
  public void play(Signal signal) {
    Beeper.play(app, signal);
  }

  @Override
  public void show(Screen screen) {
    app.publish(screen);
  }
}
