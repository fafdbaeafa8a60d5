package org.fingerpost.core.motion;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.fingerpost.support.VirtualTime;
import org.junit.Test;

public class RecorderTest {
  private final VirtualTime time = new VirtualTime();
  private Recorder recorder = new Recorder(time);

  private void sense(Sensor sensor, float... values) {
    recorder.sensed(sensor, time.uptimeMs() * 1_000_000, values);
  }

  /** Samples 40 ms apart on a clock that is so far ahead, each delivered so late. */
  private void senseLate(long aheadMs, int... delaysMs) {
    long startMs = time.uptimeMs();
    for (int i = 0; i < delaysMs.length; i++) {
      long takenMs = startMs + 40 * (i + 1);
      time.pass(takenMs + delaysMs[i] - time.uptimeMs());
      recorder.sensed(Sensor.ACCELEROMETER, (takenMs + aheadMs) * 1_000_000, new float[3]);
    }
  }

  private List<Long> takeAgesMs() {
    Motion motion = recorder.take();
    return motion.of(Sensor.ACCELEROMETER).stream().map(one -> motion.endMs - one.timeMs).toList();
  }

  @Test
  public void valuesAreRoundedAndUnusableOnesLeftOut() {
    sense(Sensor.ACCELEROMETER, 0.1234f, -0.456f, 9.8066f);
    sense(Sensor.GYROSCOPE, 0, Float.NaN, 0);
    sense(Sensor.MAGNETOMETER, 1, 2);
    sense(Sensor.PRESSURE, 976.2274f, 0, 0);
    time.pass(7);
    assertEquals("{\"accelerometer\":[[7,0.12,-0.46,9.81]],\"pressure\":[[7,976.227]]}",
        recorder.take().json().toString());
  }

  @Test
  public void aRotationAlwaysHasFourValues() {
    for (float[] given : new float[][] {{0, 0.6f, 0}, {0, 1.0001f, 0}, {0, 0.6f, 0, -0.8f, 0.1f}}) {
      time.pass(40);
      sense(Sensor.ROTATION, given);
    }
    assertEquals("[[80,0,0.6,0,0.8],[40,0,1.0001,0,0],[0,0,0.6,0,-0.8]]",
        recorder.take().json().optString("rotation"));
  }

  @Test
  public void stampsKeepTheirSpacingOnAnyClock() {
    for (long aheadMs : new long[] {0, 1_800_000_000_000L, -900_000}) {
      recorder = new Recorder(time);
      senseLate(aheadMs, 0, 90, 55, 20);
      assertEquals(List.of(140L, 100L, 60L, 20L), takeAgesMs());
    }
  }

  @Test
  public void aClockThatStoodStillDuringSleepIsCaughtUp() {
    senseLate(0, 0, 0);
    time.pass(60_000);
    senseLate(-60_000, 0, 0);
    assertEquals(List.of(40L, 0L), takeAgesMs());
  }

  @Test
  public void aFastSensorIsThinnedAndAJitteryOneIsNot() {
    for (int i = 0; i < 180; i++) {
      time.pass(5);
      sense(Sensor.ACCELEROMETER, 0, 0, 0);
    }
    assertEquals(30, takeAgesMs().size());
    for (int i = 0; i < 20; i++) {
      time.pass(i % 2 == 0 ? 45 : 35);
      sense(Sensor.ACCELEROMETER, 0, 0, 0);
    }
    assertEquals(20, takeAgesMs().size());
  }

  @Test
  public void samplesThatNobodyTakesDoNotPileUp() {
    senseLate(0, new int[2_000]);
    assertEquals(Recorder.MAX_WINDOW_MS / 40, takeAgesMs().size());
  }
}
