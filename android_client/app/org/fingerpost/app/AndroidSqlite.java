package org.fingerpost.app;

import android.content.Context;
import android.database.Cursor;
import android.database.SQLException;
import android.database.sqlite.SQLiteDatabase;
import java.util.ArrayList;
import java.util.List;
import org.fingerpost.core.store.Sqlite;
import org.fingerpost.core.store.StorageException;

/** The app's database file. */
final class AndroidSqlite implements Sqlite {
  private final SQLiteDatabase database;

  AndroidSqlite(Context context) {
    try {
      database = context.openOrCreateDatabase("fingerpost.db", Context.MODE_PRIVATE, null);
      // Android 9 turns on a write-ahead log that can lose commits when the battery dies.
      database.disableWriteAheadLogging();
    } catch (SQLException error) {
      throw new StorageException(error);
    }
  }

  @Override
  public void write(List<Statement> statements) {
    try {
      database.beginTransaction();
      try {
        for (Statement statement : statements) {
          database.execSQL(statement.sql, statement.arguments);
        }
        database.setTransactionSuccessful();
      } catch (SQLException error) {
        rollBack();
        throw error;
      }
      database.endTransaction();
    } catch (SQLException error) {
      throw new StorageException(error);
    }
  }

  @Override
  public List<String[]> read(Statement query) {
    try {
      Cursor cursor = database.rawQuery(query.sql, query.arguments);
      try {
        List<String[]> rows = new ArrayList<>();
        while (cursor.moveToNext()) {
          String[] row = new String[cursor.getColumnCount()];
          for (int column = 0; column < row.length; column++) {
            row[column] = cursor.getString(column);
          }
          rows.add(row);
        }
        return rows;
      } finally {
        cursor.close();
      }
    } catch (SQLException error) {
      throw new StorageException(error);
    }
  }

  private void rollBack() {
    try {
      database.endTransaction();
    } catch (SQLException alreadyRolledBack) {
      // On a full disk SQLite rolls back by itself, and this error would hide that cause.
    }
  }
}
