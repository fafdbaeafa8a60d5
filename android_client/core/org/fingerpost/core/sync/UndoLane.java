package org.fingerpost.core.sync;

import java.util.List;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.net.Failure;
import org.fingerpost.core.store.SiteStore;
import org.json.JSONException;

/** Tells the server which survey scans the user took back. */
final class UndoLane extends Lane<Integer> {
  private final SiteStore store;
  private List<String> ids;

  UndoLane(Sync sync, SiteStore store) {
    super(sync);
    this.store = store;
  }

  @Override
  boolean prepare() {
    ids = store.idsToUndo();
    return !ids.isEmpty();
  }

  @Override
  protected Integer send() throws Failure, JSONException {
    return sync.api.undo(ids);
  }

  @Override
  void accept(Integer removed) {
    store.confirmUndone(ids);
    sync.console.info("Undo: the server removed " + Words.count(removed, "scan"));
    sync.reloadSite();
  }
}
