package org.fingerpost.core.motion;

/** One sensor's values at one uptime. */
final class Sample {
  final long timeMs;
  final double[] values;

  Sample(long timeMs, double[] values) {
    this.timeMs = timeMs;
    this.values = values;
  }
}
