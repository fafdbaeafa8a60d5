package org.fingerpost.core.store;

/** How much the queue holds. Motion has its own allowance, so it never displaces a reading. */
public final class Capacity {
  /**
   * Readings for about a day of unthrottled tracking: 100 MB where 50 access points are in range.
   * Motion for three hours of walking: about 45 MB.
   */
  public static final Capacity STANDARD = new Capacity(30_000, 10_800);

  final int withReadings;
  final int trackingWithMotion;

  Capacity(int withReadings, int trackingWithMotion) {
    this.withReadings = withReadings;
    this.trackingWithMotion = trackingWithMotion;
  }
}
