package org.fingerpost.core.net;

import org.fingerpost.core.base.Workers;
import org.json.JSONException;

/** Network work whose outcome is handled back on the core thread. */
public abstract class Request<T> {
  /** Runs on a network thread, and so touches no shared state. */
  protected abstract T send() throws Failure, JSONException;

  protected abstract void succeeded(T answer);

  protected abstract void failed(Failure failure);

  /** Runs on the core thread just before either outcome. */
  protected void returned() {}

  public final void start(final Workers workers, final Endpoint endpoint) {
    workers.onNetwork(new Runnable() {
      @Override
      public void run() {
        try {
          deliver(workers, send(), null);
        } catch (Failure failure) {
          deliver(workers, null, failure);
        } catch (JSONException strangeAnswer) {
          deliver(workers, null, Failure.notFingerpost(endpoint));
        } catch (RuntimeException error) {
          // Android's HTTP stack throws these too, for odd host names and broken connections.
          deliver(workers, null, new Failure(Failure.Kind.UNREACHABLE, error.toString()));
        }
      }
    });
  }

  private void deliver(Workers workers, final T answer, final Failure failure) {
    workers.onCore(new Runnable() {
      @Override
      public void run() {
        returned();
        if (failure == null) {
          succeeded(answer);
        } else {
          failed(failure);
        }
      }
    }, 0);
  }
}
