package org.fingerpost.core.store;

import java.util.List;

/** One SQLite database. Statements keep to version 3.7, which Android 4.2 has. */
public interface Sqlite {
  /** SQL and its arguments, all bound as text because Android's queries bind nothing else. */
  final class Statement {
    public final String sql;
    public final String[] arguments;

    Statement(String sql, Object... values) {
      this.sql = sql;
      arguments = new String[values.length];
      for (int i = 0; i < values.length; i++) {
        arguments[i] = values[i].toString();
      }
    }
  }

  /** Runs all the statements or none, durably, or throws {@link StorageException}. */
  void write(List<Statement> statements);

  /** Every row, with its columns as text, or throws {@link StorageException}. */
  List<String[]> read(Statement query);
}
