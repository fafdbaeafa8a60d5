package org.fingerpost.core.screen;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import org.fingerpost.core.site.Position;
import org.junit.Test;

public class GlideTest {
  private final Glide glide = new Glide();

  private void aim(double x, double radiusM, Double headingDeg, long nowMs) {
    glide.aim(new Marker(new Position(x, 5), radiusM, headingDeg, false), nowMs);
  }

  @Test
  public void anEarlyFixCarriesOnFromWhereTheDotIs() {
    aim(0, 2, null, 0);
    aim(4, 2, null, 1_000);
    aim(8, 2, null, 1_500);
    assertEquals(2, glide.at(1_500).position.x, 0);
    assertEquals(5, glide.at(2_000).position.x, 0);
    assertTrue(glide.moving(2_499));
    assertFalse(glide.moving(2_500));
    assertEquals(8, glide.at(9_000).position.x, 0);
  }

  @Test
  public void aGrowingRadiusDoesNotSlowTheDot() {
    aim(0, 2, null, 0);
    aim(4, 2, null, 1_000);
    aim(4, 3, null, 1_500);
    assertEquals(4, glide.at(2_000).position.x, 0);
    assertEquals(2.5, glide.at(2_000).radiusM, 0);
  }

  @Test
  public void theHeadingSwingsTheShortWay() {
    aim(0, 2, 350.0, 0);
    aim(0, 2, 30.0, 1_000);
    assertEquals(10, glide.at(1_500).headingDeg % 360, 0);
    aim(0, 2, 330.0, 2_000);
    assertEquals(0, glide.at(2_500).headingDeg % 360, 0);
  }

  @Test
  public void whatWasNotShownAppearsInItsPlace() {
    aim(0, 2, null, 0);
    assertNull(glide.at(0).headingDeg);
    aim(0, 2, 90.0, 1_000);
    assertEquals(90, glide.at(1_000).headingDeg, 0);
    glide.aim(null, 2_000);
    assertNull(glide.at(2_000));
    aim(30, 2, 90.0, 3_000);
    assertEquals(30, glide.at(3_000).position.x, 0);
  }
}
