package org.fingerpost.app;

import android.app.Notification;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.Service;
import android.content.Intent;
import android.net.wifi.WifiManager;
import android.os.IBinder;
import android.os.PowerManager;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Screen;

/** Keeps the app in the foreground and the phone awake for as long as the engine scans. */
public final class ScanService extends Service implements App.Viewer {
  private static final int NOTIFICATION_ID = 1;
  private static final String STOP = "org.fingerpost.app.STOP";
  private static boolean running;

  private PowerManager.WakeLock wakeLock;
  private WifiManager.WifiLock wifiLock;
  private String shownText;
  private boolean stopping;

  static void ensureRunning(App app) {
    if (running) {
      return;
    }
    try {
      // Scanning only starts from a visible screen, where a plain start is allowed. Unlike
      // startForegroundService, it does not crash the app if scanning stops again at once.
      app.startService(new Intent(app, ScanService.class));
    } catch (IllegalStateException | SecurityException refused) {
      app.engine().serviceRefused(refused.getMessage());
    }
  }

  @Override
  public void onCreate() {
    super.onCreate();
    running = true;
    PowerManager power = (PowerManager) getSystemService(POWER_SERVICE);
    wakeLock = power.newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "fingerpost:scanning");
    wakeLock.acquire();
    WifiManager wifi = (WifiManager) getApplicationContext().getSystemService(WIFI_SERVICE);
    wifiLock = wifi.createWifiLock(WifiManager.WIFI_MODE_FULL, "fingerpost:scanning");
    wifiLock.acquire();
    App.of(this).watch(this);
  }

  @Override
  public int onStartCommand(Intent intent, int flags, int startId) {
    if (intent != null && STOP.equals(intent.getAction())) {
      App.of(this).engine().perform(Action.STOP_EVERYTHING);
    }
    // Restarted in the background, the service would be shown no scans. The app asks instead.
    return START_NOT_STICKY;
  }

  @Override
  public void show(Screen screen) {
    if (stopping) {
      return;
    }
    if (!screen.scanning) {
      stopping = true;
      stopSelf();
    } else if (shownText == null) {
      enterForeground(screen.notification);
    } else if (!shownText.equals(screen.notification)) {
      notifications().notify(NOTIFICATION_ID, notification(screen.notification));
    }
    shownText = screen.notification;
  }

  @Override
  public void onDestroy() {
    App.of(this).unwatch(this);
    stopForeground(true);
    notifications().cancel(NOTIFICATION_ID);
    wifiLock.release();
    wakeLock.release();
    running = false;
    super.onDestroy();
  }

  @Override
  public IBinder onBind(Intent intent) {
    return null;
  }

  private void enterForeground(String text) {
    try {
      // This form takes the service's type, location, from the manifest.
      startForeground(NOTIFICATION_ID, notification(text));
    } catch (IllegalStateException | SecurityException refused) {
      App.of(this).engine().serviceRefused(refused.getMessage());
    }
  }

  private NotificationManager notifications() {
    return (NotificationManager) getSystemService(NOTIFICATION_SERVICE);
  }

  private Notification notification(String text) {
    Intent open = new Intent(this, MainActivity.class);
    Intent stop = new Intent(this, ScanService.class).setAction(STOP);
    int flags = PendingIntent.FLAG_IMMUTABLE;
    return Compat.notificationBuilder(this)
        .setSmallIcon(R.drawable.notification)
        .setContentTitle(getString(R.string.app_name))
        .setContentText(text)
        .setContentIntent(PendingIntent.getActivity(this, 0, open, flags))
        .addAction(0, getString(R.string.stop), PendingIntent.getService(this, 0, stop, flags))
        .setOngoing(true)
        .setShowWhen(false)
        .build();
  }
}
