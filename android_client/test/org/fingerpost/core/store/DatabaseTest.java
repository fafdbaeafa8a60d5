package org.fingerpost.core.store;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fingerpost.core.base.Console;
import org.fingerpost.support.JdbcSqlite;
import org.fingerpost.support.VirtualTime;
import org.json.JSONObject;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Opens what earlier releases of the app stored, on a simulated phone. */
public class DatabaseTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void version1OpensWhole() throws IOException {
    File file = new File(folder.getRoot(), "db");
    Files.copy(Path.of("test/stored/version-1.db"), file.toPath());
    Database database = new Database(new JdbcSqlite(file));
    String destination = new Preferences(database).pairing().destination();
    VirtualTime time = new VirtualTime();
    ScanQueue queue =
        new ScanQueue(database, destination, time, new Console(time), Capacity.STANDARD);

    Backlog backlog = queue.backlog();
    assertEquals(List.of(4, 6, 4), List.of(backlog.tracking, backlog.survey, backlog.rejected));
    assertEquals(List.of(14, 0), List.of(backlog.withReadings, backlog.trackingWithMotion));
    JSONObject first = queue.oldest(ScanQueue.State.SURVEY, 1).get(0).json;
    assertEquals("1a2f511a691-f05b6cc6bc12a764-7", first.optString("id"));
    assertEquals("north", first.optString("direction"));
    assertEquals(-48, first.optJSONArray("readings").optJSONObject(0).optInt("rssi"));
    assertFalse(first.has("motion"));
    assertEquals(2, new SiteStore(database, destination).lastCapture().scans);
  }
}
