package org.fingerpost.support;

import java.util.EnumSet;
import java.util.Set;
import org.fingerpost.core.motion.Sensor;
import org.fingerpost.core.motion.Sensors;

/** Sensors that a test steers, or that replay given samples. A phone starts with none. */
public final class SimulatedSensors implements Sensors {
  /** Faster than the app asks, as on many phones. */
  private static final long PERIOD_MS = 20;

  public final Set<Sensor> present = EnumSet.noneOf(Sensor.class);
  public boolean shaking;
  public double yawDeg;
  public double pressureHpa = 1000;
  /** Nothing comes but what is replayed. */
  public boolean silent;
  private final VirtualTime time;
  private Listener listener;

  SimulatedSensors(VirtualTime time) {
    this.time = time;
  }

  public boolean listening() {
    return listener != null;
  }

  void replay(Sensor sensor, long delayMs, float[] values) {
    time.onCore(() -> deliver(sensor, values), delayMs);
  }

  @Override
  public Set<Sensor> present() {
    return present;
  }

  @Override
  public void start(Listener started) {
    listener = started;
    time.onCore(() -> sample(started), PERIOD_MS / 2);
  }

  @Override
  public void stop() {
    listener = null;
  }

  private void sample(Listener started) {
    if (listener != started) {
      return;
    }
    if (!silent) {
      present.forEach(sensor -> deliver(sensor, valuesOf(sensor)));
    }
    time.onCore(() -> sample(started), PERIOD_MS);
  }

  private float[] valuesOf(Sensor sensor) {
    double bounce = shaking ? 2 * Math.sin(time.uptimeMs() / 80.0) : 0;
    double halfYaw = Math.toRadians(yawDeg) / 2;
    return switch (sensor) {
      case ACCELEROMETER -> new float[] {0, 0, (float) (9.81 + bounce)};
      case GYROSCOPE -> new float[] {0, 0, 0};
      case MAGNETOMETER -> new float[] {0, 24, -40};
      case ROTATION -> new float[] {0, 0, (float) Math.sin(halfYaw), (float) Math.cos(halfYaw), -1};
      case PRESSURE -> new float[] {(float) pressureHpa};
    };
  }

  private void deliver(Sensor sensor, float[] values) {
    if (listener != null) {
      listener.sensed(sensor, time.uptimeMs() * 1_000_000, values);
    }
  }
}
