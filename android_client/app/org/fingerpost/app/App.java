package org.fingerpost.app;

import android.app.Application;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.net.ConnectivityManager;
import android.net.wifi.WifiManager;
import android.os.Handler;
import android.os.Looper;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.fingerpost.core.Engine;
import org.fingerpost.core.base.Threads;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Screen;

/** Owns the engine for the life of the process, and hands its screens to the main thread. */
public final class App extends Application {
  /** Called on the main thread. */
  interface Viewer {
    void show(Screen screen);
  }

  private final Handler mainThread = new Handler(Looper.getMainLooper());
  private final List<Viewer> viewers = new CopyOnWriteArrayList<>();
  private Engine engine;
  private Screen latest;
  private int activitiesInView;

  static App of(Context context) {
    return (App) context.getApplicationContext();
  }

  @Override
  public void onCreate() {
    super.onCreate();
    AndroidPhone phone = new AndroidPhone(this);
    engine = new Engine(phone, new Threads(), phone);
    // Only the system may send these two, so the receiver needs no export flag.
    IntentFilter filter = new IntentFilter(WifiManager.SCAN_RESULTS_AVAILABLE_ACTION);
    filter.addAction(ConnectivityManager.CONNECTIVITY_ACTION);
    registerReceiver(new BroadcastReceiver() {
      @Override
      public void onReceive(Context context, Intent intent) {
        if (WifiManager.SCAN_RESULTS_AVAILABLE_ACTION.equals(intent.getAction())) {
          // Before Android 6 the extra is missing, and only finished scans are announced.
          engine.scanFinished(intent.getBooleanExtra(WifiManager.EXTRA_RESULTS_UPDATED, true));
        } else {
          engine.perform(Action.RETRY_NOW);
        }
      }
    }, filter);
  }

  Engine engine() {
    return engine;
  }

  /** Counted, because a closed activity may stop after the next one has started. */
  void activityInView(boolean inView) {
    activitiesInView += inView ? 1 : -1;
    engine.setVisible(activitiesInView > 0);
  }

  void watch(Viewer viewer) {
    viewers.add(viewer);
    if (latest != null) {
      viewer.show(latest);
    }
  }

  void unwatch(Viewer viewer) {
    viewers.remove(viewer);
  }

  /** May be called on any thread. */
  void publish(final Screen screen) {
    mainThread.post(new Runnable() {
      @Override
      public void run() {
        latest = screen;
        if (screen.scanning) {
          ScanService.ensureRunning(App.this);
        }
        for (Viewer viewer : viewers) {
          viewer.show(screen);
        }
      }
    });
  }
}
