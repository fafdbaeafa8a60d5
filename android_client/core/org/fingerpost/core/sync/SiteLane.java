package org.fingerpost.core.sync;

import org.fingerpost.core.net.Failure;
import org.fingerpost.core.site.Site;
import org.fingerpost.core.store.SiteStore;
import org.json.JSONException;

/** Loads the floors and reference points when asked to. */
final class SiteLane extends Lane<Site> {
  private final SiteStore store;
  private long timesAsked;
  private long timesAskedAtSend;
  private long timesAnswered;

  SiteLane(Sync sync, SiteStore store) {
    super(sync);
    this.store = store;
  }

  void reload() {
    timesAsked++;
  }

  @Override
  boolean prepare() {
    timesAskedAtSend = timesAsked;
    return timesAsked > timesAnswered;
  }

  @Override
  protected Site send() throws Failure, JSONException {
    return sync.api.site();
  }

  @Override
  void accept(Site site) {
    store.replace(site);
    timesAnswered = timesAskedAtSend;
  }
}
