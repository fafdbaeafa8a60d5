package org.fingerpost.core;

import org.fingerpost.core.base.Clock;
import org.fingerpost.core.base.Console;
import org.fingerpost.core.base.Names;
import org.fingerpost.core.base.Refusal;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.base.Workers;
import org.fingerpost.core.net.Pairing;
import org.fingerpost.core.scan.MotionLoop;
import org.fingerpost.core.scan.Scan;
import org.fingerpost.core.scan.ScanLoop;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Conditions;
import org.fingerpost.core.screen.Notice;
import org.fingerpost.core.screen.PhoneNotices;
import org.fingerpost.core.screen.Screen;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.store.Database;
import org.fingerpost.core.store.Preferences;

/** The app's state, and what each event does to it. Lives on the core thread. */
final class Controller implements Connector.Owner {
  final Dialogs dialogs = new Dialogs();
  final Connector connector;
  private final Phone phone;
  private final Workers workers;
  private final Clock clock;
  private final Console console;
  private final Database database;
  private final Preferences preferences;
  private final ScanLoop loop;
  private final MotionLoop motion;
  private Conditions conditions;
  private Session session;
  private SurveyControls surveyControls;
  private boolean tracking;
  private boolean visible;

  Controller(Phone phone, Workers workers, Clock clock) {
    this.phone = phone;
    this.workers = workers;
    this.clock = clock;
    console = new Console(clock);
    database = new Database(phone.openDatabase());
    preferences = new Preferences(database);
    loop = new ScanLoop(phone, clock, console);
    motion = new MotionLoop(phone.sensors(), clock);
    connector = new Connector(this, workers, dialogs, phone.model());
    conditions = phone.conditions();
    if (preferences.pairing() != null) {
      open(preferences.pairing());
    }
    if (preferences.tracking()) {
      dialogs.ask(PhoneNotices.trackingWasEnded(conditions));
      preferences.setTracking(false);
    }
  }

  @Override
  public Session session() {
    return session;
  }

  @Override
  public boolean online() {
    return conditions.online;
  }

  @Override
  public void paired(Pairing pairing) {
    // Consent to be tracked by one server does not pass to the next.
    stopScanning();
    if (session != null) {
      // A first pairing changes the whole screen, but a later one might change nothing on it.
      dialogs.ask(new Notice("Paired", "This phone has a new key for " + pairing.endpoint.address));
    }
    adopt(pairing);
    console.info("Paired with " + pairing.endpoint.address + " as " + pairing.device);
  }

  void perform(Action action, String text) throws Refusal {
    if (action == Action.OPEN_LINK) {
      connector.openLink(text);
    } else if (action == Action.CONFIRM_PAIRING) {
      connector.confirm(text);
    } else if (session != null) {
      performPaired(action, text);
    }
  }

  void tap(Position position, double reachM) throws Refusal {
    if (surveyControls != null) {
      surveyControls.tap(position, reachM, conditions);
    }
  }

  void scanFinished(boolean succeeded) {
    Scan sweep = loop.finished(succeeded);
    if (sweep != null && !motion.keep(sweep)) {
      store(sweep);
    }
  }

  void tick() {
    // The server finds a walk by its unbroken time.
    Scan scan = motion.tick(session != null && session.survey.walk() != null);
    if (scan != null) {
      store(scan);
    }
  }

  void setVisible(boolean nowVisible) {
    visible = nowVisible;
    if (visible && session != null) {
      session.refresh();
    }
  }

  void readConditions() {
    conditions = phone.conditions();
  }

  /** Stops scanning because it cannot go on, and says why. */
  void halt(String title, String why) {
    console.error(title + ". " + why);
    dialogs.ask(new Notice(title, why));
    tracking = false;
    // After a failure of storage no step follows, and the sensors would stay on.
    motion.step(false);
    if (session != null) {
      session.survey.interrupt(title + ".");
    }
    preferences.setTracking(false);
  }

  void step() {
    if (session != null) {
      session.step(visible);
    }
    boolean sensing = scanning() && PhoneNotices.blocker(conditions) == null;
    loop.step(sensing, conditions.throttled());
    motion.step(sensing && session.sync.serverTakesMotion());
  }

  /** Whether time alone can change anything. An idle app wakes nothing up. */
  boolean active() {
    return visible || scanning() || (session != null && session.sync.owesServer());
  }

  Screen screen() {
    Screen screen = new Screen();
    screen.scanning = scanning();
    screen.question = dialogs.open();
    screen.connecting = connector.connecting();
    screen.console = console.lines();
    if (session != null) {
      session.describe(screen, tracking, loop, motion, conditions);
    }
    return screen;
  }

  private void performPaired(Action action, String text) throws Refusal {
    switch (action) {
      case CHECK_CONNECTION:
        connector.check(session);
        break;
      case RENAME_PHONE:
        Pairing renamed = session.pairing.named(Names.clean(text));
        session.survey.stop();
        adopt(renamed);
        break;
      case RETRY_NOW:
        session.sync.retryNow();
        break;
      case START_TRACKING:
        dialogs.ask(PhoneNotices.blocker(conditions));
        setTracking(dialogs.open() == null);
        break;
      case STOP_TRACKING:
        setTracking(false);
        break;
      case STOP_EVERYTHING:
        stopScanning();
        break;
      case RETRY_REJECTED:
        session.queue.retryRejected();
        break;
      case DELETE_REJECTED:
        session.queue.deleteRejected();
        break;
      case ADOPT_OTHERS:
        session.queue.adoptOthers();
        break;
      case DELETE_OTHERS:
        session.queue.deleteOthers();
        break;
      default:
        if (surveyControls != null) {
          surveyControls.perform(action, text, conditions);
        }
    }
  }

  private void store(Scan scan) {
    String use;
    if (session.survey.offer(scan)) {
      use = "survey";
    } else if (tracking) {
      session.queue.addTracking(scan);
      use = "tracking";
    } else {
      use = "skipped, begun too early";
    }
    // A line a second for motion would bury all else.
    if (!scan.readings.isEmpty()) {
      console.info("Scan of " + Words.count(scan.readings.size(), "access point")
          + (scan.motion.usable() ? " with motion · " : " · ") + use);
    }
  }

  private boolean scanning() {
    return tracking || (session != null && session.survey.capturing());
  }

  private void setTracking(boolean on) {
    tracking = on;
    preferences.setTracking(on);
  }

  private void stopScanning() {
    setTracking(false);
    if (session != null) {
      session.survey.stop();
    }
  }

  private void adopt(Pairing pairing) {
    preferences.setPairing(pairing);
    boolean renamed = session != null && !session.pairing.device.equals(pairing.device);
    open(pairing);
    if (renamed) {
      session.store.forgetSentCaptures();
    }
  }

  private void open(Pairing pairing) {
    session = new Session(pairing, database, phone, workers, clock, console);
    surveyControls =
        pairing.maySurvey() ? new SurveyControls(session, preferences, loop, dialogs) : null;
  }
}
