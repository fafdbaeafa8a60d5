package org.fingerpost.core.base;

/** All state and storage belong to one core thread; only network calls run beside it. */
public interface Workers {
  void onCore(Runnable task, long delayMs);

  void onNetwork(Runnable task);
}
