package org.fingerpost.core.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fingerpost.core.base.Json;
import org.fingerpost.core.site.Place;
import org.fingerpost.core.site.Point;
import org.fingerpost.core.site.Site;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * The site as last loaded, and this phone's captures, so that counts and undo work offline.
 *
 * <p>A captured scan is "listed" once the stored counts include it. Its state goes from "kept" to
 * "undoing" when the user takes it back, and to "undone" when the server has confirmed that.
 */
public final class SiteStore {
  public static final int UNDO_DEPTH = 50;
  private static final int MAX_IDS_PER_UNDO = 1_000;

  /** The scans of one stand at a point, or of one leg of a walk. */
  public static final class Capture {
    final String id;
    /** Null for a leg. */
    public final String pointName;
    public final int scans;

    Capture(String id, String pointName, int scans) {
      this.id = id;
      this.pointName = pointName;
      this.scans = scans;
    }
  }

  private final Database database;
  private final String destination;
  private Site site;

  public SiteStore(Database database, String destination) {
    this.database = database;
    this.destination = destination;
    try {
      site = new Site(stored("floor"), stored("point"));
    } catch (JSONException damaged) {
      throw new StorageException(damaged);
    }
  }

  public Site site() {
    return site;
  }

  /** Stores lists that were fetched while no scan or undo was in flight. */
  public void replace(Site loaded) {
    Database.Transaction change = database.begin();
    change.add("DELETE FROM site WHERE destination = ?", destination);
    for (String json : loaded.floorsJson) {
      change.add("INSERT INTO site VALUES (?, 'floor', ?)", destination, json);
    }
    for (String json : loaded.pointsJson) {
      change.add("INSERT INTO site VALUES (?, 'point', ?)", destination, json);
    }
    change
        .add("DELETE FROM captured WHERE destination = ? AND state = 'undone'", destination)
        .add("UPDATE captured SET listed = 1 WHERE destination = ? AND state = 'kept'"
            + " AND id NOT IN (SELECT id FROM queue)", destination)
        .add("DELETE FROM captured WHERE listed = 1 AND state = 'kept' AND capture NOT IN"
            + " (SELECT capture FROM captured GROUP BY capture ORDER BY MAX(turn) DESC"
            + " LIMIT " + UNDO_DEPTH + ")")
        .commit();
    site = loaded;
  }

  /** The server's points, corrected for what this phone has captured and undone since. */
  public List<Point> points() {
    Map<String, Point> named = new LinkedHashMap<>();
    for (Point point : site.points) {
      named.put(point.place.name, point);
    }
    List<Point> walked = new ArrayList<>();
    for (String[] row : database.rows(
        "SELECT label, SUM((state = 'kept') - listed) FROM captured WHERE destination = ?"
            + " AND (state = 'kept') <> listed AND id NOT IN"
            + " (SELECT id FROM queue WHERE destination = ? AND state = 'REJECTED')"
            + " GROUP BY label ORDER BY MIN(turn)", destination, destination)) {
      JSONObject label = object(row[0]);
      Place place = placeOf(label);
      int change = Integer.parseInt(row[1]);
      if (place.name != null && (change > 0 || named.containsKey(place.name))) {
        Point point = named.containsKey(place.name) ? named.get(place.name) : new Point(place);
        named.put(place.name, point.plus(Json.textOrNull(label, "direction"), change));
      } else if (change > 0) {
        walked.add(new Point(place).plus(null, change));
      }
    }
    walked.addAll(0, named.values());
    return walked;
  }

  /** Null when there is nothing to undo. */
  public Capture lastCapture() {
    List<String[]> rows = database.rows(
        "SELECT capture, MIN(label), COUNT(*) FROM captured WHERE destination = ?"
            + " AND state = 'kept' GROUP BY capture ORDER BY MAX(turn) DESC LIMIT 1", destination);
    if (rows.isEmpty()) {
      return null;
    }
    String[] row = rows.get(0);
    return new Capture(row[0], placeOf(object(row[1])).name, Integer.parseInt(row[2]));
  }

  /** The server is told of unsent scans too: it may have stored them and its answer been lost. */
  public void undo(Capture capture) {
    database.begin()
        .add("DELETE FROM queue WHERE id IN (SELECT id FROM captured WHERE capture = ?)",
            capture.id)
        .add("UPDATE captured SET state = 'undoing' WHERE capture = ?", capture.id)
        .commit();
  }

  public List<String> idsToUndo() {
    return database.column(
        "SELECT id FROM captured WHERE destination = ? AND state = 'undoing'"
            + " LIMIT " + MAX_IDS_PER_UNDO, destination);
  }

  public void confirmUndone(List<String> ids) {
    Database.Transaction change = database.begin();
    for (String id : ids) {
      change.add("UPDATE captured SET state = 'undone' WHERE id = ?", id);
    }
    change.commit();
  }

  /** The server undoes scans by device name, so those of an earlier name are out of reach. */
  public void forgetSentCaptures() {
    database.begin()
        .add("DELETE FROM captured WHERE destination = ? AND id NOT IN (SELECT id FROM queue)",
            destination)
        .commit();
  }

  /** Changes whenever any answer of this store may have. */
  public long revision() {
    return database.revision();
  }

  private List<JSONObject> stored(String kind) {
    List<JSONObject> objects = new ArrayList<>();
    for (String json : database.column(
        "SELECT json FROM site WHERE destination = ? AND kind = ? ORDER BY rowid",
        destination, kind)) {
      objects.add(object(json));
    }
    return objects;
  }

  private static JSONObject object(String json) {
    try {
      return new JSONObject(json);
    } catch (JSONException damaged) {
      throw new StorageException(damaged);
    }
  }

  private static Place placeOf(JSONObject label) {
    try {
      return Place.fromLabel(label);
    } catch (JSONException damaged) {
      throw new StorageException(damaged);
    }
  }
}
