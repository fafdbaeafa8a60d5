package org.fingerpost.core.motion;

import java.util.Set;

/** The phone's motion sensors. */
public interface Sensors {
  /** May be called on any thread, and keeps no reference to the values. */
  interface Listener {
    void sensed(Sensor sensor, long stampNs, float[] values);
  }

  /** Those that this phone has. */
  Set<Sensor> present();

  /** Asks each of them for a sample every {@link Sensor#periodMs}, without batching. */
  void start(Listener listener);

  void stop();
}
