package org.fingerpost.core.store;

import java.util.ArrayList;
import java.util.List;

/** The app's tables, and their version. */
public final class Database {
  /** Entry n takes the format from version n to n + 1. Released entries never change. */
  private static final String[][] MIGRATIONS = {
    {
      "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
      "CREATE TABLE queue (turn INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
          + " destination TEXT NOT NULL, state TEXT NOT NULL, run TEXT NOT NULL,"
          + " uptime_ms INTEGER NOT NULL, wall_ms INTEGER NOT NULL,"
          + " label TEXT NOT NULL DEFAULT '{}', reason TEXT, readings TEXT NOT NULL)",
      "CREATE INDEX queue_by_state ON queue (destination, state)",
      "CREATE TABLE captured (turn INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
          + " destination TEXT NOT NULL, capture TEXT NOT NULL, label TEXT NOT NULL,"
          + " listed INTEGER NOT NULL DEFAULT 0, state TEXT NOT NULL DEFAULT 'kept')",
      "CREATE TABLE site (destination TEXT NOT NULL, kind TEXT NOT NULL, json TEXT NOT NULL)",
    },
    {
      "ALTER TABLE queue ADD COLUMN has_readings INTEGER NOT NULL DEFAULT 1",
      "ALTER TABLE queue ADD COLUMN has_motion INTEGER NOT NULL DEFAULT 0",
      "ALTER TABLE queue ADD COLUMN motion TEXT",
      // The queue is counted every second, which must not read the scans themselves.
      "CREATE INDEX queue_by_content ON queue (state, has_motion, has_readings, destination)",
    },
  };

  /** Changes that are stored together or not at all. */
  final class Transaction {
    private final List<Sqlite.Statement> statements = new ArrayList<>();

    Transaction add(String sql, Object... arguments) {
      statements.add(new Sqlite.Statement(sql, arguments));
      return this;
    }

    void commit() {
      sqlite.write(statements);
      revision++;
    }
  }

  private final Sqlite sqlite;
  private long revision;

  public Database(Sqlite sqlite) {
    this.sqlite = sqlite;
    int version = Integer.parseInt(rows("PRAGMA user_version").get(0)[0]);
    if (version > MIGRATIONS.length) {
      throw new StorageException("A newer version of the app stored this data. Update the app.");
    }
    for (; version < MIGRATIONS.length; version++) {
      Transaction migration = begin();
      for (String sql : MIGRATIONS[version]) {
        migration.add(sql);
      }
      migration.add("PRAGMA user_version = " + (version + 1)).commit();
    }
  }

  /** Grows with every change, so that what is worked out from the tables can be kept till then. */
  public long revision() {
    return revision;
  }

  Transaction begin() {
    return new Transaction();
  }

  List<String[]> rows(String sql, Object... arguments) {
    return sqlite.read(new Sqlite.Statement(sql, arguments));
  }

  List<String> column(String sql, Object... arguments) {
    List<String> values = new ArrayList<>();
    for (String[] row : rows(sql, arguments)) {
      values.add(row[0]);
    }
    return values;
  }
}
