package org.fingerpost.core.store;

import java.util.List;
import org.fingerpost.core.net.Pairing;
import org.json.JSONException;
import org.json.JSONObject;

/** The pairing and the user's choices. */
public final class Preferences {
  private final Database database;

  public Preferences(Database database) {
    this.database = database;
  }

  /** Null before the first pairing. */
  public Pairing pairing() {
    String stored = get("pairing", "");
    try {
      return stored.isEmpty() ? null : Pairing.fromJson(new JSONObject(stored));
    } catch (JSONException damaged) {
      throw new StorageException(damaged);
    }
  }

  public void setPairing(Pairing pairing) {
    set("pairing", pairing.toJson());
  }

  public int scansPerDirection(int unset) {
    return Integer.parseInt(get("scans_per_direction", Integer.toString(unset)));
  }

  public void setScansPerDirection(int count) {
    set("scans_per_direction", count);
  }

  /** Still true at start-up only if the app was ended while it was tracking. */
  public boolean tracking() {
    return Boolean.parseBoolean(get("tracking", "false"));
  }

  public void setTracking(boolean tracking) {
    set("tracking", tracking);
  }

  private String get(String name, String unset) {
    List<String> values = database.column("SELECT value FROM settings WHERE name = ?", name);
    return values.isEmpty() ? unset : values.get(0);
  }

  private void set(String name, Object value) {
    database.begin().add("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value).commit();
  }
}
