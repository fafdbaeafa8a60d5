package org.fingerpost.core.motion;

import java.util.Locale;

/** A motion sensor, with the rate and the precision at which it is sent. */
public enum Sensor {
  // 25 a second resolves steps, and each is rounded to about its noise.
  ACCELEROMETER(40, 3, 2),
  GYROSCOPE(40, 3, 3),
  MAGNETOMETER(40, 3, 1),
  /** Android's rotation vector: a unit quaternion, as x, y, z, w. */
  ROTATION(40, 4, 4),
  PRESSURE(100, 1, 3);

  public final int periodMs;
  private final int width;
  private final double scale;

  Sensor(int periodMs, int width, int decimals) {
    this.periodMs = periodMs;
    this.width = width;
    this.scale = Math.pow(10, decimals);
  }

  public String wireName() {
    return name().toLowerCase(Locale.US);
  }

  /** A rounded copy of an event's values, or null if they are not usable. */
  double[] clean(float[] given) {
    // Before Android 4.3 a rotation may lack w, which follows from its length being 1.
    boolean lacksW = this == ROTATION && given.length == 3;
    if (given.length < width && !lacksW) {
      return null;
    }
    double[] values = new double[width];
    double squares = 0;
    for (int i = 0; i < width; i++) {
      double value = i < given.length ? given[i] : Math.sqrt(Math.max(0, 1 - squares));
      if (Double.isNaN(value) || Double.isInfinite(value)) {
        return null;
      }
      squares += value * value;
      values[i] = Math.round(value * scale) / scale;
    }
    return values;
  }
}
