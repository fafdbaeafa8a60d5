package org.fingerpost.core.sync;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fingerpost.core.base.Sha256;
import org.fingerpost.core.net.Failure;
import org.fingerpost.core.site.Floor;
import org.fingerpost.core.site.Plan;
import org.fingerpost.core.store.SiteStore;

/** Keeps a copy of each floor's picture. */
final class PlanLane extends Lane<Void> {
  private final SiteStore store;
  private final File folder;
  private Floor missing;
  private int attempts;

  PlanLane(Sync sync, SiteStore store, File folder) {
    super(sync);
    this.store = store;
    this.folder = folder;
  }

  /** Named by a hash, so that nothing the server says can become a path. */
  File fileOf(Plan plan) {
    return new File(folder, Sha256.hex(plan.digest.getBytes(Charset.forName("UTF-8"))));
  }

  @Override
  boolean prepare() {
    List<Floor> lacking = new ArrayList<>();
    for (Floor floor : store.site().floors) {
      if (floor.plan != null && !fileOf(floor.plan).exists()) {
        lacking.add(floor);
      }
    }
    // Taking turns keeps one plan that always fails from hiding the rest.
    missing = lacking.isEmpty() ? null : lacking.get(attempts++ % lacking.size());
    return missing != null;
  }

  @Override
  protected Void send() throws Failure {
    try {
      folder.mkdirs();
      File partial = File.createTempFile("plan", null, folder);
      try {
        download(partial);
        if (!partial.renameTo(fileOf(missing.plan))) {
          throw new IOException("Cannot rename " + partial);
        }
      } finally {
        partial.delete();
      }
      return null;
    } catch (IOException error) {
      throw new Failure(Failure.Kind.STORAGE, "The floor plan was not saved. " + error);
    }
  }

  private void download(File target) throws Failure, IOException {
    FileOutputStream sink = new FileOutputStream(target);
    try {
      sync.api.downloadPlan(missing, sink);
      sink.getFD().sync();
    } finally {
      sink.close();
    }
  }

  @Override
  void accept(Void nothing) {
    sync.console.info("Loaded the plan of floor " + missing.name);
    Set<File> inUse = new HashSet<>();
    for (Floor floor : store.site().floors) {
      if (floor.plan != null) {
        inUse.add(fileOf(floor.plan));
      }
    }
    File[] files = folder.listFiles();
    for (File file : files == null ? new File[0] : files) {
      if (!inUse.contains(file)) {
        file.delete();
      }
    }
  }
}
