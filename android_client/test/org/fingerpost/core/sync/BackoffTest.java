package org.fingerpost.core.sync;

import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import java.util.Random;
import org.junit.Test;

public class BackoffTest {
  @Test
  public void waitsDoubleUpToAMinuteAndDifferBetweenPhones() {
    Backoff backoff = new Backoff(new Random(1));
    Backoff other = new Backoff(new Random(987_654_321));
    for (long ceilingS : new long[] {1, 2, 4, 8, 16, 32, 60, 60}) {
      long delayMs = backoff.nextDelayMs();
      assertTrue(delayMs >= ceilingS * 500 && delayMs <= ceilingS * 1000);
      assertNotEquals(delayMs, other.nextDelayMs());
    }
    backoff.reset();
    assertTrue(backoff.nextDelayMs() <= 1_000);
  }
}
