package org.fingerpost.core;

import java.security.SecureRandom;
import java.util.Locale;
import org.fingerpost.core.base.Names;
import org.fingerpost.core.base.Refusal;
import org.fingerpost.core.base.Workers;
import org.fingerpost.core.net.Api;
import org.fingerpost.core.net.Endpoint;
import org.fingerpost.core.net.Failure;
import org.fingerpost.core.net.Invitation;
import org.fingerpost.core.net.Pairing;
import org.fingerpost.core.net.Request;
import org.fingerpost.core.screen.Action;
import org.fingerpost.core.screen.Choice;
import org.fingerpost.core.screen.Notice;
import org.json.JSONException;

/** Pairing and the connection check. No code leaves the phone before the user agrees. */
final class Connector {
  /** The rest of the app, as pairing sees it. */
  interface Owner {
    /** Null before the first pairing. */
    Session session();

    boolean online();

    void paired(Pairing pairing);
  }

  /** A request during which the screen shows that the app is connecting. */
  private abstract class Attempt<T> extends Request<T> {
    void begin(Endpoint endpoint) {
      attemptsRunning++;
      start(workers, endpoint);
    }

    @Override
    protected void returned() {
      attemptsRunning--;
    }

    @Override
    protected void failed(Failure failure) {
      Failure explained = failure.given(owner.online());
      dialogs.ask(new Notice(explained.kind.title, explained.getMessage()));
    }
  }

  private final Owner owner;
  private final Workers workers;
  private final Dialogs dialogs;
  private final String model;
  private Invitation offered;
  private boolean nameAsked;
  private int attemptsRunning;

  Connector(Owner owner, Workers workers, Dialogs dialogs, String model) {
    this.owner = owner;
    this.workers = workers;
    this.dialogs = dialogs;
    this.model = model;
  }

  boolean connecting() {
    return attemptsRunning > 0;
  }

  void openLink(String link) throws Refusal {
    offer(Invitation.fromLink(link), false);
  }

  void pairTyped(String address, String code) throws Refusal {
    if (Invitation.isLink(address)) {
      openLink(address);
      return;
    }
    final Invitation typed = Invitation.typed(address, code);
    new Attempt<String>() {
      @Override
      protected String send() throws Failure, JSONException {
        return Api.fingerprintToConfirm(typed.endpoint);
      }

      @Override
      protected void succeeded(String fingerprint) {
        offer(typed.pinnedTo(fingerprint), fingerprint != null);
      }
    }.begin(typed.endpoint);
  }

  void confirm(String typedName) throws Refusal {
    final Invitation invitation = offered;
    final Pairing replaced = owner.session() == null ? null : owner.session().pairing;
    // The queue may have emptied, or filled, while the question was open.
    final String device = nameAsked && !nameIsFixed() ? Names.clean(typedName) : replaced.device;
    new Attempt<Pairing>() {
      @Override
      protected Pairing send() throws Failure, JSONException {
        return Api.pair(invitation, device, replaced);
      }

      @Override
      protected void succeeded(Pairing pairing) {
        owner.paired(pairing);
      }
    }.begin(invitation.endpoint);
  }

  void check(final Session session) {
    final Api api = new Api(session.pairing);
    new Attempt<Void>() {
      @Override
      protected Void send() throws Failure, JSONException {
        api.check();
        return null;
      }

      @Override
      protected void succeeded(Void nothing) {
        dialogs.ask(new Notice("Connected", "The server answers and accepts this phone's key."));
        session.refresh();
      }
    }.begin(session.pairing.endpoint);
  }

  private void offer(Invitation invitation, boolean compareFingerprint) {
    offered = invitation;
    Endpoint endpoint = invitation.endpoint;
    StringBuilder text = new StringBuilder(endpoint.address)
        .append("\n\nThis server will learn where this phone is whenever you track or survey.");
    String agree = "Pair";
    if (endpoint.cleartext()) {
      text.append("\n\nThe connection is NOT encrypted. Others on the network can read your "
          + "position and take this phone's key.");
      agree = "Pair unencrypted";
    } else if (compareFingerprint) {
      text.append("\n\nGo on only if \"fingerpost pair\" shows this same fingerprint:\n\n")
          .append(endpoint.fingerprint());
      agree = "It matches: pair";
    }
    Session current = owner.session();
    if (current != null) {
      text.append("\n\nThis replaces the pairing with ")
          .append(current.pairing.endpoint.address)
          .append(", and stops any scanning.");
    }
    String title = "Pair with this server?";
    Choice confirm = new Choice(agree, Action.CONFIRM_PAIRING);
    nameAsked = !nameIsFixed();
    if (nameAsked) {
      String name = current == null ? suggestedName() : current.pairing.device;
      dialogs.ask(new Notice(
          title, text + "\n\nName of this phone:", Notice.Input.NAME, name, confirm));
    } else {
      dialogs.ask(new Notice(title, text.toString(), confirm));
    }
  }

  /** The server knows a retry by device name and scan id; under a new name it would be a copy. */
  private boolean nameIsFixed() {
    Session current = owner.session();
    return current != null
        && (current.queue.backlog().total > 0 || !current.store.idsToUndo().isEmpty());
  }

  private String suggestedName() {
    String stem = model.toLowerCase(Locale.US).replaceAll("[^a-z0-9]+", "-");
    return stem + String.format(Locale.US, "-%04x", new SecureRandom().nextInt(0x10000));
  }
}
