package org.fingerpost.core;

import org.fingerpost.core.base.Clock;
import org.fingerpost.core.base.Console;
import org.fingerpost.core.base.Workers;
import org.fingerpost.core.net.Api;
import org.fingerpost.core.net.Endpoint;
import org.fingerpost.core.net.Failure;
import org.fingerpost.core.net.Pairing;
import org.fingerpost.core.scan.MotionLoop;
import org.fingerpost.core.scan.ScanLoop;
import org.fingerpost.core.screen.Conditions;
import org.fingerpost.core.screen.PhoneNotices;
import org.fingerpost.core.screen.QueueNotices;
import org.fingerpost.core.screen.Screen;
import org.fingerpost.core.screen.SurveyScreen;
import org.fingerpost.core.screen.TrackScreen;
import org.fingerpost.core.store.Backlog;
import org.fingerpost.core.store.Capacity;
import org.fingerpost.core.store.Database;
import org.fingerpost.core.store.Preferences;
import org.fingerpost.core.store.ScanQueue;
import org.fingerpost.core.store.SiteStore;
import org.fingerpost.core.survey.Picker;
import org.fingerpost.core.survey.Quota;
import org.fingerpost.core.survey.Survey;
import org.fingerpost.core.sync.Sync;

/** Everything that belongs to one pairing, and is replaced with it. */
final class Session {
  private static final long SITE_RELOAD_MS = 300_000;

  final Pairing pairing;
  final ScanQueue queue;
  final SiteStore store;
  final Sync sync;
  final Survey survey;
  private final Clock clock;
  private long reloadDueMs;

  Session(
      Pairing pairing, Database database, Phone phone, Workers workers, Clock clock,
      Console console) {
    this.pairing = pairing;
    this.clock = clock;
    queue = new ScanQueue(database, pairing.destination(), clock, console, Capacity.STANDARD);
    store = new SiteStore(database, pairing.destination());
    sync = new Sync(new Api(pairing), queue, store, phone.plansFolder(), workers, clock, console);
    int perDirection = new Preferences(database).scansPerDirection(Quota.DEFAULT_PER_DIRECTION);
    survey = new Survey(new Picker(store, new Quota(perDirection)), queue, phone, clock, console);
  }

  /** Loads the site again, and retries whatever is waiting. */
  void refresh() {
    reloadDueMs = clock.uptimeMs() + SITE_RELOAD_MS;
    sync.reloadSite();
    sync.retryNow();
  }

  void step(boolean visible) {
    if (visible && clock.uptimeMs() >= reloadDueMs) {
      refresh();
    }
    survey.step();
    sync.step();
  }

  /** Fills in the parts of the screen that depend on a pairing. */
  void describe(
      Screen screen, boolean tracking, ScanLoop loop, MotionLoop motion, Conditions phone) {
    screen.server = describeServer();
    screen.track = new TrackScreen(tracking, store.site(), sync, loop.periodMs());
    if (pairing.maySurvey()) {
      screen.survey = new SurveyScreen(survey, store, sync, loop.periodMs(), clock.uptimeMs());
    }
    Backlog backlog = queue.backlog();
    if (backlog.waiting() > 0) {
      screen.queue = "Queue: " + backlog.tracking + " tracking, " + backlog.survey + " survey";
    }

    screen.blocker = PhoneNotices.blocker(phone);
    Failure failure = sync.failure() == null ? null : sync.failure().given(phone.online);
    screen.warnings.addAll(QueueNotices.of(pairing, queue, failure));
    // Motion carries the dot between sweeps, but a survey needs the sweeps themselves.
    boolean needsSweeps = survey.capturing() || !motion.followsSteps() || !sync.serverTakesMotion();
    screen.warnings.addAll(PhoneNotices.warnings(phone, tracking, loop.stalled(), needsSweeps));

    if (screen.blocker != null) {
      screen.notification = screen.blocker.title;
    } else if (survey.capturing()) {
      screen.notification = "Surveying: " + screen.survey.headline;
    } else {
      // Notifications show on the lock screen, so this one never gives the position.
      screen.notification = failure == null ? "Tracking" : "Tracking · " + failure.kind.title;
    }
  }

  private String describeServer() {
    Endpoint endpoint = pairing.endpoint;
    String security = "Encrypted, with a publicly trusted certificate";
    if (endpoint.cleartext()) {
      security = "Not encrypted";
    } else if (endpoint.pin != null) {
      security = "Encrypted, with the pinned certificate\n" + endpoint.fingerprint();
    }
    return endpoint.address + "\nSite: " + pairing.site + "\nThis phone: " + pairing.device + " ("
        + (pairing.maySurvey() ? "may track and survey" : "may track") + ")\n\n" + security;
  }
}
