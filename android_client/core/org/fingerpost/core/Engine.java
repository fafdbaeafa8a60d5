package org.fingerpost.core;

import org.fingerpost.core.base.Clock;
import org.fingerpost.core.base.Refusal;
import org.fingerpost.core.base.Workers;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Notice;
import org.fingerpost.core.screen.Screen;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.store.StorageException;

/**
 * The app without Android. Events come in from any thread; each is handled on the core thread and
 * followed by a new {@link Screen}.
 */
public final class Engine {
  /** Also the length of a moving phone's scans. */
  private static final long TICK_MS = 1_000;
  private static final String STORAGE_FAILED = "Cannot use the phone's storage";

  private interface Event {
    void apply(Controller app) throws Refusal;
  }

  /** Makes the outcome of each request an event like any other. */
  private final class EventWorkers implements Workers {
    @Override
    public void onCore(final Runnable task, long delayMs) {
      post(delayMs, new Event() {
        @Override
        public void apply(Controller app) {
          task.run();
        }
      });
    }

    @Override
    public void onNetwork(Runnable task) {
      workers.onNetwork(task);
    }
  }

  private final Phone phone;
  private final Workers workers;
  private final Clock clock;
  private Controller controller;
  private boolean tickPending;

  public Engine(Phone phone, Workers workers, Clock clock) {
    this.phone = phone;
    this.workers = workers;
    this.clock = clock;
  }

  public void perform(Action action) {
    perform(action, "");
  }

  public void perform(final Action action, final String text) {
    post(0, new Event() {
      @Override
      public void apply(Controller app) throws Refusal {
        app.readConditions();
        app.perform(action, text);
      }
    });
  }

  /** The address may also be a pasted link. */
  public void pair(final String address, final String code) {
    post(0, new Event() {
      @Override
      public void apply(Controller app) throws Refusal {
        app.connector.pairTyped(address, code);
      }
    });
  }

  /** A tap on the survey's plan, and how far from a point it may be to mean that point. */
  public void tap(final Position position, final double reachM) {
    post(0, new Event() {
      @Override
      public void apply(Controller app) throws Refusal {
        app.tap(position, reachM);
      }
    });
  }

  /** Opens a banner's notice as a dialog. */
  public void explain(final Notice notice) {
    post(0, new Event() {
      @Override
      public void apply(Controller app) {
        app.dialogs.ask(notice);
      }
    });
  }

  /** Closes a dialog. The action is null when the user chose none. */
  public void answer(final Notice question, final Action action, final String typed) {
    post(0, new Event() {
      @Override
      public void apply(Controller app) throws Refusal {
        if (app.dialogs.close(question) && action != null) {
          app.perform(action, typed);
        }
      }
    });
  }

  public void scanFinished(final boolean succeeded) {
    post(0, new Event() {
      @Override
      public void apply(Controller app) {
        app.scanFinished(succeeded);
      }
    });
  }

  public void setVisible(final boolean visible) {
    post(0, new Event() {
      @Override
      public void apply(Controller app) {
        app.readConditions();
        app.setVisible(visible);
      }
    });
  }

  /** The system would not run the service that keeps scans coming. */
  public void serviceRefused(final String why) {
    post(0, new Event() {
      @Override
      public void apply(Controller app) {
        app.halt("Android stopped the scanning",
            "Start again with the app open, and lift any battery restriction on it. (" + why + ")");
      }
    });
  }

  private void post(long delayMs, final Event event) {
    workers.onCore(new Runnable() {
      @Override
      public void run() {
        try {
          handle(event);
        } catch (StorageException failure) {
          phone.show(afterFailure(failure));
        }
        keepTicking();
      }
    }, delayMs);
  }

  private void handle(Event event) {
    if (controller == null) {
      controller = new Controller(phone, new EventWorkers(), clock);
    }
    try {
      event.apply(controller);
    } catch (Refusal refusal) {
      controller.dialogs.ask(new Notice("That did not work", refusal.getMessage()));
    }
    controller.step();
    phone.show(controller.screen());
  }

  /** Scanning on would only lose scans. What is queued stays, and is still sent if it can be. */
  private Screen afterFailure(StorageException failure) {
    String advice = "Scanning has stopped. If the phone is full, free some space. ("
        + failure.getMessage() + ")";
    if (controller != null) {
      try {
        controller.halt(STORAGE_FAILED, advice);
      } catch (StorageException stillFailing) {
        // It stops in memory before it writes anything.
      }
      try {
        return controller.screen();
      } catch (StorageException unreadable) {
        // Falls through to a screen that needs no storage.
      }
    }
    Screen bare = new Screen();
    bare.blocker = new Notice(STORAGE_FAILED, advice);
    return bare;
  }

  private void keepTicking() {
    if (tickPending || controller == null || !controller.active()) {
      return;
    }
    tickPending = true;
    post(TICK_MS, new Event() {
      @Override
      public void apply(Controller app) {
        tickPending = false;
        app.readConditions();
        app.tick();
      }
    });
  }
}
