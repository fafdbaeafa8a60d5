package org.fingerpost.core.store;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.util.List;
import org.fingerpost.core.base.Console;
import org.fingerpost.core.base.Json;
import org.fingerpost.core.motion.Recorder;
import org.fingerpost.core.motion.Sensor;
import org.fingerpost.core.scan.Reading;
import org.fingerpost.core.scan.Scan;
import org.fingerpost.support.JdbcSqlite;
import org.fingerpost.support.VirtualTime;
import org.json.JSONObject;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ScanQueueTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final VirtualTime time = new VirtualTime();
  private final JSONObject label = Json.of("rp", "A");
  private JdbcSqlite sqlite;

  private ScanQueue open(String file, int withReadings) {
    return open(file, new Capacity(withReadings, 10_000));
  }

  private ScanQueue open(String file, Capacity capacity) {
    sqlite = new JdbcSqlite(new File(folder.getRoot(), file));
    return new ScanQueue(new Database(sqlite), "server", time, new Console(time), capacity);
  }

  private Scan scan() {
    time.pass(1_000);
    long nowMs = time.uptimeMs();
    return new Scan(List.of(new Reading("02:00:00:00:00:01", "", -50, 2412, nowMs)), nowMs, nowMs);
  }

  /** A second of motion, and a reading in every tenth. */
  private Scan moving(int second) {
    Recorder recorder = new Recorder(time);
    for (int i = 0; i < 25; i++) {
      time.pass(40);
      recorder.sensed(Sensor.ACCELEROMETER, time.uptimeMs() * 1_000_000, new float[] {1, 2, 9.81f});
    }
    return second % 10 == 0 ? scan().with(recorder.take()) : Scan.of(recorder.take());
  }

  private static List<Long> agesMs(ScanQueue queue, ScanQueue.State state) {
    return queue.oldest(state, 100).stream().map(scan -> scan.json.optLong("age_ms")).toList();
  }

  @Test
  public void aFullQueueDropsTheOldestTrackingScansAndNeverSurveyScans() {
    ScanQueue queue = open("db", 3);
    queue.addSurvey(scan(), label, "capture");
    for (int i = 0; i < 5; i++) {
      queue.addTracking(scan());
    }
    assertEquals(List.of(1_000L, 0L), agesMs(queue, ScanQueue.State.TRACKING));
    for (int i = 0; i < 4; i++) {
      queue.addSurvey(scan(), label, "capture");
    }
    assertEquals(0, queue.backlog().tracking);
    assertEquals(5, queue.backlog().survey);
  }

  @Test
  public void onAFullDiskTrackingScansMakeRoomForSurveyScans() {
    ScanQueue queue = open("db", 10_000);
    for (int i = 0; i < 500; i++) {
      queue.addTracking(scan());
    }
    sqlite.fillDiskExcept(0);
    for (int i = 0; i < 60; i++) {
      queue.addSurvey(scan(), label, "capture");
    }
    assertEquals(60, queue.backlog().survey);
    assertEquals(300, queue.backlog().tracking);
  }

  @Test
  public void oldMotionGoesWithoutCostingAReadingOrASurveyAnything() {
    ScanQueue queue = open("db", new Capacity(50, 300));
    queue.addSurvey(moving(1), label, "capture");
    for (int second = 0; second < 500; second++) {
      queue.addTracking(moving(second));
    }
    List<QueuedScan> kept = queue.oldest(ScanQueue.State.TRACKING, 500);
    assertEquals(50, kept.stream().filter(scan -> scan.hasReadings).count());
    assertEquals(20 + 300, kept.size());
    for (int i = 0; i < kept.size(); i++) {
      assertEquals(i >= 20, kept.get(i).json.has("motion"));
    }
    assertTrue(queue.oldest(ScanQueue.State.SURVEY, 1).get(0).json.has("motion"));
  }

  @Test
  public void onAFullDiskMotionGoesBeforeAnyReading() {
    ScanQueue queue = open("db", 10_000);
    for (int second = 0; second < 1_000; second++) {
      if (second == 500) {
        sqlite.fillDiskExcept(0);
      }
      queue.addTracking(moving(second));
    }
    assertEquals(100, queue.backlog().withReadings);
    assertTrue(queue.backlog().trackingWithMotion <= 500);
  }

  @Test
  public void idsDifferAfterAReinstallEvenWithTheClockReset() {
    assertNotEquals(open("first", 9).newId(), open("second", 9).newId());
  }

  @Test
  public void agesIgnoreAChangeOfDateWhileTheAppRuns() {
    ScanQueue queue = open("db", 9);
    queue.addTracking(scan());
    time.wallOffsetMs -= 86_400_000;
    time.pass(5_000);
    assertEquals(List.of(5_000L), agesMs(queue, ScanQueue.State.TRACKING));
  }

  @Test
  public void afterARestartWithTheDateSetBackTheOriginalTimeIsSent() {
    time.wallOffsetMs = 1_800_000_000_000L;
    open("db", 9).addTracking(scan());
    time.wallOffsetMs = 0;
    JSONObject sent = open("db", 9).oldest(ScanQueue.State.TRACKING, 1).get(0).json;
    assertEquals("2027-01-15T08:16:41.000Z", sent.optString("time"));
    assertFalse(sent.has("age_ms"));
  }
}
