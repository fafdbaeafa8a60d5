package org.fingerpost.core.base;

/** The phone's two clocks. */
public interface Clock {
  /** Milliseconds since boot, sleep included. Never jumps. */
  long uptimeMs();

  /** Milliseconds since 1970 as the phone believes it, which may be years off. */
  long wallMs();
}
