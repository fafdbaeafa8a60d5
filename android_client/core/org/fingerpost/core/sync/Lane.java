package org.fingerpost.core.sync;

import java.util.Random;
import org.fingerpost.core.net.Failure;
import org.fingerpost.core.net.Request;

/** One kind of traffic with its own retries, so that trouble with it holds up no other. */
abstract class Lane<T> extends Request<T> {
  private final Backoff backoff = new Backoff(new Random());
  final Sync sync;
  private long notBeforeMs;
  private Failure failure;

  Lane(Sync sync) {
    this.sync = sync;
  }

  /** Gathers the next request's content, and says whether there is any. */
  abstract boolean prepare();

  abstract void accept(T answer);

  /** Says whether the lane has dealt with the failure, and can carry on at once. */
  boolean recover(Failure cause) {
    return false;
  }

  final boolean ready() {
    if (sync.clock.uptimeMs() < notBeforeMs) {
      return false;
    }
    if (!prepare()) {
      failure = null;
      retryNow();
      return false;
    }
    return true;
  }

  /** Why the last attempt failed, or null. */
  final Failure failure() {
    return failure;
  }

  final boolean retrying() {
    return notBeforeMs != 0;
  }

  final void retryNow() {
    notBeforeMs = 0;
    backoff.reset();
  }

  @Override
  protected final void returned() {
    // Set first, so that an answer which cannot be stored is not fetched again in a tight loop.
    notBeforeMs = sync.clock.uptimeMs() + backoff.nextDelayMs();
    sync.requestReturned();
  }

  @Override
  protected final void succeeded(T answer) {
    accept(answer);
    if (failure != null) {
      sync.laneRecovered(this);
    }
    failure = null;
    retryNow();
  }

  @Override
  protected final void failed(Failure cause) {
    if (recover(cause)) {
      retryNow();
    } else {
      failure = cause;
      sync.laneFailed(cause);
    }
  }
}
