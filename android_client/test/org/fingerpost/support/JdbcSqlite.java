package org.fingerpost.support;

import java.io.File;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.fingerpost.core.store.Sqlite;
import org.fingerpost.core.store.StorageException;

/** A real SQLite file, bound and read as Android does it. */
public final class JdbcSqlite implements Sqlite {
  private final Connection connection;

  public JdbcSqlite(File file) {
    try {
      connection = DriverManager.getConnection("jdbc:sqlite:" + file);
    } catch (SQLException error) {
      throw new StorageException(error);
    }
    // The tests kill processes, never the machine.
    run("PRAGMA synchronous = OFF");
  }

  public void run(String sql) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      statement.execute();
    } catch (SQLException error) {
      throw new StorageException(error);
    }
  }

  /** Leaves room for only so many more pages. */
  public void fillDiskExcept(int pages) {
    try (ResultSet count = connection.createStatement().executeQuery("PRAGMA page_count")) {
      run("PRAGMA max_page_count = " + (count.getInt(1) + pages));
    } catch (SQLException error) {
      throw new StorageException(error);
    }
  }

  @Override
  public void write(List<Statement> statements) {
    run("BEGIN");
    try {
      for (Statement statement : statements) {
        try (PreparedStatement prepared = prepare(statement)) {
          prepared.execute();
        }
      }
      run("COMMIT");
    } catch (SQLException error) {
      try {
        run("ROLLBACK");
      } catch (StorageException alreadyRolledBack) {
        error.addSuppressed(alreadyRolledBack);
      }
      throw new StorageException(error);
    }
  }

  @Override
  public List<String[]> read(Statement query) {
    try (PreparedStatement prepared = prepare(query); ResultSet result = prepared.executeQuery()) {
      List<String[]> rows = new ArrayList<>();
      while (result.next()) {
        String[] row = new String[result.getMetaData().getColumnCount()];
        for (int column = 0; column < row.length; column++) {
          row[column] = result.getString(column + 1);
        }
        rows.add(row);
      }
      return rows;
    } catch (SQLException error) {
      throw new StorageException(error);
    }
  }

  private PreparedStatement prepare(Statement statement) throws SQLException {
    PreparedStatement prepared = connection.prepareStatement(statement.sql);
    for (int i = 0; i < statement.arguments.length; i++) {
      prepared.setString(i + 1, statement.arguments[i]);
    }
    return prepared;
  }
}
