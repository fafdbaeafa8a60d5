package org.fingerpost.core.base;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Workers on real threads. */
public final class Threads implements Workers {
  private final ExecutorService core = Executors.newSingleThreadExecutor();
  private final ExecutorService network = Executors.newCachedThreadPool();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

  @Override
  public void onCore(final Runnable task, long delayMs) {
    if (delayMs == 0) {
      core.execute(task);
      return;
    }
    // The timer only hands over: a task that ran on it would have its exceptions swallowed.
    Runnable handOver = new Runnable() {
      @Override
      public void run() {
        core.execute(task);
      }
    };
    timer.schedule(handOver, delayMs, TimeUnit.MILLISECONDS);
  }

  @Override
  public void onNetwork(Runnable task) {
    network.execute(task);
  }
}
