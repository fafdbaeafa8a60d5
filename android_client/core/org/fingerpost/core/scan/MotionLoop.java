package org.fingerpost.core.scan;

import java.util.Set;
import org.fingerpost.core.base.Clock;
import org.fingerpost.core.motion.Motion;
import org.fingerpost.core.motion.Recorder;
import org.fingerpost.core.motion.Sensor;
import org.fingerpost.core.motion.Sensors;
import org.fingerpost.core.motion.Stillness;

/**
 * Keeps the motion sensors recording, and cuts their samples and the radio's sweeps into scans: one
 * a tick while the phone moves, and few while it lies still.
 */
public final class MotionLoop {
  /** Often enough to show that a resting phone is still there. */
  public static final long STILL_PERIOD_MS = 15_000;
  /** The server cannot measure steps in less. */
  private static final long MIN_WINDOW_MS = 700;
  /** Of skipped samples, this much goes with the next scan, so that a first step is whole. */
  private static final long LEAD_IN_MS = 1_000;
  /** The server takes a gap as still only after a still scan; the first may hold a last step. */
  private static final int STILL_SCANS_BEFORE_A_GAP = 2;
  /** An older sweep was held up by sleep, and goes out alone, under its own time. */
  private static final long MAX_SWEEP_AGE_MS = 2 * Freshness.MAX_AGE_MS;

  private final Sensors sensors;
  private final Set<Sensor> present;
  private final Clock clock;
  /** Null while the sensors are off. */
  private Recorder recorder;
  private long takenMs;
  private Motion skipped;
  private Motion sent;
  private int stillScans;
  private Scan sweep;

  public MotionLoop(Sensors sensors, Clock clock) {
    this.sensors = sensors;
    this.clock = clock;
    present = sensors.present();
  }

  /** Whether this phone senses both steps and their direction, which carry a dot between sweeps. */
  public boolean followsSteps() {
    return present.contains(Sensor.ACCELEROMETER) && present.contains(Sensor.ROTATION);
  }

  public void step(boolean wanted) {
    if (wanted && recorder == null && present.contains(Sensor.ACCELEROMETER)) {
      recorder = new Recorder(clock);
      takenMs = clock.uptimeMs();
      skipped = Motion.NONE;
      sent = Motion.NONE;
      stillScans = 0;
      sensors.start(recorder);
    } else if (!wanted && recorder != null) {
      sensors.stop();
      recorder = null;
      sweep = null;
    }
  }

  /** Says whether the sweep was kept for the next tick, which it is while the sensors are on. */
  public boolean keep(Scan heard) {
    if (recorder != null) {
      sweep = sweep == null ? heard : sweep.updatedBy(heard);
    }
    return recorder != null;
  }

  /** The scan that is due, or null. With {@code unbroken}, stillness leaves no gaps. */
  public Scan tick(boolean unbroken) {
    if (recorder == null || clock.uptimeMs() - takenMs < MIN_WINDOW_MS) {
      return null;
    }
    Scan heard = sweep;
    sweep = null;
    if (heard != null && clock.uptimeMs() - heard.endMs > MAX_SWEEP_AGE_MS) {
      return heard;
    }
    Motion fresh = recorder.take();
    takenMs = fresh.endMs;
    Motion window = skipped.followedBy(fresh);
    skipped = Motion.NONE;
    if (!fresh.usable()) {
      // Some phones silence their sensors when the screen goes off.
      stillScans = 0;
      return heard == null ? null : heard.with(fresh);
    }
    boolean still = Stillness.holds(sent, window);
    boolean resting = still && stillScans >= STILL_SCANS_BEFORE_A_GAP;
    if (resting && heard == null && !unbroken && takenMs - sent.endMs < STILL_PERIOD_MS) {
      skipped = window.after(takenMs - LEAD_IN_MS);
      return null;
    }
    stillScans = still ? stillScans + 1 : 0;
    sent = window;
    return heard == null ? Scan.of(window) : heard.with(window);
  }
}
