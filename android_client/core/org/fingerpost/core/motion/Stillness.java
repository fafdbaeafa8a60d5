package org.fingerpost.core.motion;

import java.util.List;

/** Tells whether a phone lies still. In doubt it does not, which costs only traffic. */
public final class Stillness {
  /** Above an accelerometer's noise, and below the tremor of a hand. */
  private static final double MAX_SHAKE_M_PER_S2 = 0.12;
  /** More than a compass wanders on a table. */
  private static final double MAX_TURN_DEG = 10;
  /** About 1 m of height: a lift at a steady speed shows in nothing else. */
  private static final double MAX_PRESSURE_CHANGE_HPA = 0.12;

  private Stillness() {}

  /** Whether the phone was at rest throughout a window, and as it was in an earlier one. */
  public static boolean holds(Motion earlier, Motion window) {
    return shake(window.of(Sensor.ACCELEROMETER)) <= MAX_SHAKE_M_PER_S2
        && turnDeg(earlier.of(Sensor.ROTATION), window.of(Sensor.ROTATION)) <= MAX_TURN_DEG
        && pressureChangeHpa(earlier.of(Sensor.PRESSURE), window.of(Sensor.PRESSURE))
            <= MAX_PRESSURE_CHANGE_HPA;
  }

  /** The root mean square distance from the mean, in which gravity and any bias cancel. */
  private static double shake(List<Sample> samples) {
    double variance = 0;
    for (int axis = 0; axis < 3; axis++) {
      double mean = mean(samples, axis);
      for (Sample sample : samples) {
        variance += Math.pow(sample.values[axis] - mean, 2) / samples.size();
      }
    }
    return Math.sqrt(variance);
  }

  private static double turnDeg(List<Sample> before, List<Sample> after) {
    if (before.isEmpty() || after.isEmpty()) {
      return 0;
    }
    double[] from = before.get(before.size() - 1).values;
    double[] to = after.get(after.size() - 1).values;
    double dot = 0;
    for (int i = 0; i < from.length; i++) {
      dot += from[i] * to[i];
    }
    // A quaternion and its negative are the same rotation.
    return Math.toDegrees(2 * Math.acos(Math.min(1, Math.abs(dot))));
  }

  private static double pressureChangeHpa(List<Sample> before, List<Sample> after) {
    return before.isEmpty() || after.isEmpty() ? 0 : Math.abs(mean(after, 0) - mean(before, 0));
  }

  private static double mean(List<Sample> samples, int axis) {
    double sum = 0;
    for (Sample sample : samples) {
      sum += sample.values[axis];
    }
    return sum / samples.size();
  }
}
