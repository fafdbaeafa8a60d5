package org.fingerpost.core.scan;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class PacerTest {
  private final Pacer pacer = new Pacer();

  @Test
  public void resultsThatNeverComeAreAskedForAgain() {
    pacer.asked(0, true);
    assertFalse(pacer.due(Pacer.GIVE_UP_MS - 1, false));
    assertTrue(pacer.due(Pacer.GIVE_UP_MS, false));
  }

  @Test
  public void aRefusalIsRetriedSoonButNotAtOnce() {
    pacer.asked(0, false);
    pacer.finished(10, false);
    for (boolean throttled : new boolean[] {true, false}) {
      assertFalse(pacer.due(Pacer.RETRY_MS - 1, throttled));
      assertTrue(pacer.due(Pacer.RETRY_MS, throttled));
    }
  }

  @Test
  public void thePeriodIsLearntFromThePhone() {
    for (long nowMs = 0; nowMs < 200_000; nowMs += 8_000) {
      pacer.asked(nowMs, true);
      pacer.finished(nowMs + 8_000, true);
    }
    assertEquals(8_000, pacer.periodMs(false), 50);
  }
}
