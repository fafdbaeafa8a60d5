package org.fingerpost.support;

import static org.junit.Assert.assertTrue;

import java.io.File;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.fingerpost.core.Engine;
import org.fingerpost.core.Phone;
import org.fingerpost.core.motion.Sensors;
import org.fingerpost.core.scan.Reading;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Choice;
import org.fingerpost.core.screen.Conditions;
import org.fingerpost.core.screen.Screen;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.store.Sqlite;
import org.fingerpost.core.survey.Signal;

/** The real engine on a simulated Android: a cache of results, throttling and broadcasts. */
public final class SimulatedPhone implements Phone {
  public static final long SWEEP_MS = 3_000;

  public final VirtualTime time = new VirtualTime();
  public final SimulatedSensors sensors = new SimulatedSensors(time);
  public final Conditions conditions = new Conditions();
  public final List<Signal> signals = new ArrayList<>();
  /** What the next sweeps hear; after these, two access points. */
  public final Deque<List<Reading>> air = new ArrayDeque<>();
  public Engine engine;
  public Screen screen;
  public JdbcSqlite sqlite;
  /** Scans are announced as new, but the cache stays as it was. */
  public boolean radioStuck;
  public int sweeps;
  public int refusals;
  private final File folder;
  private final Map<String, Reading> cache = new LinkedHashMap<>();
  private final Deque<Long> allowedMs = new ArrayDeque<>();

  public SimulatedPhone(File folder) {
    this.folder = folder;
    conditions.apiLevel = 34;
    conditions.locationPermitted = true;
    conditions.locationOn = true;
    conditions.wifiCanScan = true;
    conditions.online = true;
    restart();
  }

  /** Kills the app and opens it again. */
  public void restart() {
    time.forgetTasks();
    sensors.stop();
    engine = new Engine(this, time, time);
    engine.setVisible(true);
    time.pass(0);
  }

  public void perform(Action action) {
    perform(action, "");
  }

  public void perform(Action action, String text) {
    engine.perform(action, text);
    time.pass(0);
  }

  public void tap(double x, double y) {
    engine.tap(new Position(x, y), 0.5);
    time.pass(0);
  }

  /** Presses a button of the open dialog, leaving its input as it is. */
  public void answer(String label) {
    answer(label, screen.question.initialInput);
  }

  public void answer(String label, String typed) {
    Choice choice = screen.question.choices.stream()
        .filter(each -> each.label.equals(label)).findFirst().orElseThrow();
    engine.answer(screen.question, choice.action, typed);
    time.pass(0);
  }

  public void dismiss() {
    engine.answer(screen.question, null, "");
    time.pass(0);
  }

  public void passUntil(BooleanSupplier done) {
    for (int seconds = 0; !done.getAsBoolean(); seconds++) {
      assertTrue("An hour passed in vain", seconds < 3_600);
      time.pass(1_000);
    }
  }

  /** Captures the picked point to its end. */
  public void capture() {
    perform(Action.START_CAPTURE);
    assertTrue(screen.scanning);
    passUntil(() -> !screen.scanning);
  }

  public void drainQueue() {
    passUntil(() -> screen.queue.equals("Queue: empty"));
  }

  public List<String> warnings() {
    return screen.warnings.stream().map(notice -> notice.title).toList();
  }

  /** The result of another app's scan. */
  public void announce(Reading reading) {
    cache.put(reading.bssid, reading);
    engine.scanFinished(true);
  }

  @Override
  public boolean startScan() {
    long nowMs = time.uptimeMs();
    allowedMs.removeIf(pastMs -> nowMs - pastMs > 120_000);
    if (conditions.throttled() && allowedMs.size() >= 4) {
      refusals++;
      engine.scanFinished(false);
      return false;
    }
    allowedMs.add(nowMs);
    time.onCore(() -> finishSweep(nowMs), SWEEP_MS);
    return true;
  }

  private void finishSweep(long startMs) {
    if (!radioStuck) {
      sweeps++;
      List<Reading> heard = !air.isEmpty() ? air.poll() : List.of(
          new Reading("02:00:00:00:00:01", "office", -40 - sweeps % 50, 2412, 0),
          new Reading("02:00:00:00:00:02", "", -70, 5180, 0));
      for (int i = 0; i < heard.size(); i++) {
        Reading ap = heard.get(i);
        long seenMs = startMs + SWEEP_MS * (i + 1) / (heard.size() + 1);
        cache.put(ap.bssid, new Reading(ap.bssid, ap.ssid, ap.rssiDbm, ap.frequencyMhz, seenMs));
      }
    }
    engine.scanFinished(true);
  }

  @Override
  public List<Reading> results() {
    boolean allowed = conditions.locationPermitted && conditions.locationOn;
    return allowed ? new ArrayList<>(cache.values()) : List.of();
  }

  @Override
  public boolean stampsWithUptime() {
    return true;
  }

  @Override
  public void play(Signal signal) {
    signals.add(signal);
  }

  @Override
  public Conditions conditions() {
    return conditions;
  }

  @Override
  public Sensors sensors() {
    return sensors;
  }

  @Override
  public Sqlite openDatabase() {
    sqlite = new JdbcSqlite(new File(folder, "fingerpost.db"));
    return sqlite;
  }

  @Override
  public File plansFolder() {
    return new File(folder, "plans");
  }

  @Override
  public String model() {
    return "SHV-E310K";
  }

  @Override
  public void show(Screen next) {
    screen = next;
  }
}
