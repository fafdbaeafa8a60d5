package org.fingerpost.core.store;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fingerpost.core.base.Clock;
import org.fingerpost.core.base.Console;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.scan.Scan;
import org.json.JSONObject;

/** Every scan for one destination, from the moment it is taken until the server has it. */
public final class ScanQueue {
  /** Frees enough for some minutes, so that the work and its console line do not recur at once. */
  static final int DROPPED_AT_ONCE = 200;

  /** Stored by name. */
  public enum State {
    TRACKING,
    SURVEY,
    /** Taken on a walk, and waiting for the next waypoint to give it a position. */
    HELD,
    /** A survey scan that the server refused, kept until the user decides. */
    REJECTED
  }

  private final Database database;
  private final String destination;
  private final Clock clock;
  private final Console console;
  private final Capacity capacity;
  // Randomness and the time together keep ids unique across reinstalls, with no stored counter.
  private final String run;
  private long scansThisRun;
  private Backlog backlog;
  private long backlogRevision = -1;

  public ScanQueue(
      Database database, String destination, Clock clock, Console console, Capacity capacity) {
    this.database = database;
    this.destination = destination;
    this.clock = clock;
    this.console = console;
    this.capacity = capacity;
    run = Long.toHexString(clock.wallMs()) + "-" + Long.toHexString(new SecureRandom().nextLong());
    releaseHeld();
  }

  /** A name that no scan or capture has had before. */
  public String newId() {
    return run + "-" + ++scansThisRun;
  }

  public void addTracking(Scan scan) {
    store(insert(newId(), scan, State.TRACKING));
  }

  public void addSurvey(Scan scan, JSONObject label, String capture) {
    String id = newId();
    store(labelled(insert(id, scan, State.HELD), id, label, capture));
  }

  /** Returns the id by which to {@link #label} the scan later. */
  public String hold(Scan scan) {
    String id = newId();
    store(insert(id, scan, State.HELD));
    return id;
  }

  /** Turns held scans into survey scans. */
  public void label(Map<String, JSONObject> labelsById, String capture) {
    Database.Transaction change = database.begin();
    for (Map.Entry<String, JSONObject> entry : labelsById.entrySet()) {
      labelled(change, entry.getKey(), entry.getValue(), capture);
    }
    change.commit();
  }

  /** Scans whose walk ended before the next waypoint are sent without a label. */
  public void releaseHeld() {
    move(State.HELD, State.TRACKING);
  }

  public List<QueuedScan> oldest(State state, int limit) {
    List<QueuedScan> scans = new ArrayList<>();
    for (String[] row : database.rows(
        "SELECT id, run, uptime_ms, wall_ms, label, readings, motion FROM queue"
            + " WHERE destination = ? AND state = ? ORDER BY turn LIMIT " + limit,
        destination, state)) {
      scans.add(new QueuedScan(row, run, clock));
    }
    return scans;
  }

  /** Removes the scans that the server has answered for, but keeps rejected survey scans. */
  public void settle(List<String> storedIds, Map<String, String> reasonsByRejectedId) {
    Database.Transaction change = database.begin();
    for (String id : storedIds) {
      change.add("DELETE FROM queue WHERE id = ?", id);
    }
    for (Map.Entry<String, String> rejected : reasonsByRejectedId.entrySet()) {
      change.add("DELETE FROM queue WHERE id = ? AND state = 'TRACKING'", rejected.getKey());
      change.add("UPDATE queue SET state = 'REJECTED', reason = ? WHERE id = ?",
          rejected.getValue(), rejected.getKey());
    }
    change.commit();
  }

  public void sendToBack(String id) {
    database.begin()
        .add("UPDATE queue SET turn = (SELECT MAX(turn) + 1 FROM queue) WHERE id = ?", id)
        .commit();
  }

  public List<String> rejectionReasons() {
    return database.column(
        "SELECT DISTINCT reason FROM queue WHERE destination = ? AND state = 'REJECTED' LIMIT 3",
        destination);
  }

  public void retryRejected() {
    move(State.REJECTED, State.SURVEY);
  }

  public void deleteRejected() {
    deleteWhere("destination = ? AND state = 'REJECTED'");
  }

  /** Takes over the scans that were meant for other destinations, and any undo still owed. */
  public void adoptOthers() {
    database.begin()
        .add("UPDATE captured SET destination = ?, listed = 0 WHERE destination <> ?"
            + " AND (state = 'undoing' OR id IN (SELECT id FROM queue))", destination, destination)
        .add("UPDATE queue SET destination = ?, state = CASE state WHEN 'HELD' THEN 'TRACKING'"
            + " ELSE state END WHERE destination <> ?", destination, destination)
        .commit();
  }

  public void deleteOthers() {
    deleteWhere("destination <> ?");
  }

  public Backlog backlog() {
    if (backlogRevision != database.revision()) {
      backlog = new Backlog(
          database.rows("SELECT state, has_motion, has_readings, destination, COUNT(*)"
              + " FROM queue GROUP BY 1, 2, 3, 4"),
          destination);
      backlogRevision = database.revision();
    }
    return backlog;
  }

  private Database.Transaction insert(String id, Scan scan, State state) {
    long wallMs = clock.wallMs() - (clock.uptimeMs() - scan.endMs);
    boolean hasMotion = scan.motion.usable();
    return database.begin().add(
        "INSERT INTO queue (id, destination, state, run, uptime_ms, wall_ms, readings,"
            + " has_readings, has_motion, motion)"
            + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULLIF(?, ''))",
        id, destination, state, run, scan.endMs, wallMs, scan.readingsJson(),
        scan.readings.isEmpty() ? 0 : 1, hasMotion ? 1 : 0, hasMotion ? scan.motion.json() : "");
  }

  private Database.Transaction labelled(
      Database.Transaction change, String id, JSONObject label, String capture) {
    return change
        .add("UPDATE queue SET state = 'SURVEY', label = ? WHERE id = ?", label, id)
        .add("INSERT INTO captured (id, destination, capture, label) VALUES (?, ?, ?, ?)",
            id, destination, capture, label);
  }

  private void store(Database.Transaction insertion) {
    while (true) {
      try {
        insertion.commit();
        break;
      } catch (StorageException failed) {
        boolean diskFull = String.valueOf(failed.getMessage()).contains("disk is full");
        if (!diskFull || !(dropOldestMotion(DROPPED_AT_ONCE) || dropOldest(DROPPED_AT_ONCE))) {
          throw failed;
        }
      }
    }
    int surplusMotion = backlog().trackingWithMotion - capacity.trackingWithMotion;
    if (surplusMotion > 0) {
      dropOldestMotion(Math.max(surplusMotion, DROPPED_AT_ONCE));
    }
    if (backlog().withReadings > capacity.withReadings) {
      dropOldest(backlog().withReadings - capacity.withReadings);
    }
  }

  /** Takes the motion out of tracking scans, which stay if they have readings. False if none. */
  private boolean dropOldestMotion(int count) {
    List<String> turns = oldestTracking("has_motion", count);
    if (turns.isEmpty()) {
      return false;
    }
    String scans =
        " WHERE state = 'TRACKING' AND has_motion = 1 AND turn <= " + turns.get(turns.size() - 1);
    database.begin()
        .add("DELETE FROM queue" + scans + " AND has_readings = 0")
        .add("UPDATE queue SET motion = NULL, has_motion = 0" + scans)
        .commit();
    console.error("Queue full: dropped the motion of the oldest "
        + Words.count(turns.size(), "tracking scan"));
    return true;
  }

  /** Drops tracking scans that have readings. False if there were none. */
  private boolean dropOldest(int count) {
    List<String> turns = oldestTracking("has_readings", count);
    if (turns.isEmpty()) {
      return false;
    }
    database.begin()
        .add("DELETE FROM queue WHERE state = 'TRACKING' AND has_readings = 1 AND turn <= "
            + turns.get(turns.size() - 1))
        .commit();
    console.error("Queue full: dropped the oldest " + Words.count(turns.size(), "tracking scan"));
    return true;
  }

  private List<String> oldestTracking(String flag, int count) {
    return database.column("SELECT turn FROM queue WHERE state = 'TRACKING' AND " + flag + " = 1"
        + " ORDER BY turn LIMIT " + count);
  }

  /** The condition's one argument is this queue's destination. */
  private void deleteWhere(String condition) {
    String scans = "FROM queue WHERE " + condition;
    database.begin()
        .add("DELETE FROM captured WHERE id IN (SELECT id " + scans + ")", destination)
        .add("DELETE " + scans, destination)
        .commit();
  }

  private void move(State from, State to) {
    database.begin()
        .add("UPDATE queue SET state = ? WHERE destination = ? AND state = ?",
            to, destination, from)
        .commit();
  }
}
