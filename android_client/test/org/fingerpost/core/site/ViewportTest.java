package org.fingerpost.core.site;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.Random;
import org.fingerpost.core.base.Json;
import org.json.JSONException;
import org.junit.Before;
import org.junit.Test;

public class ViewportTest {
  private Viewport view;

  /** 40 by 20 m, from (100, -10). */
  @Before
  public void showPlan() throws JSONException {
    view = new Viewport(new Plan(Json.of("digest", "d", "width_px", 800, "height_px", 400,
        "metres_per_pixel", 0.05, "origin_x", 100, "origin_y", -10)));
    view.resize(1000, 1500);
  }

  @Test
  public void theWholePlanFitsWithItsOriginAtTheBottomLeft() {
    assertEquals(30, view.pixelX(100), 0.01);
    assertEquals(970, view.pixelX(140), 0.01);
    assertEquals(985, view.pixelY(-10), 0.01);
    assertEquals(515, view.pixelY(10), 0.01);
    assertEquals(10, view.scaleBarM(), 0);
  }

  @Test
  public void zoomingKeepsWhatIsUnderTheFingers() {
    Position before = view.positionAt(300, 800);
    view.zoomBy(Double.NaN, 300, 800);
    view.zoomBy(3, 300, 800);
    assertEquals(70.5, view.pixelsPerMetre(), 1e-9);
    assertEquals(0, before.distanceTo(view.positionAt(300, 800)), 1e-4);
  }

  @Test
  public void afterAnyGesturesATapLandsWhereItIsDrawnAndThePlanIsInSight() {
    Random random = new Random(1);
    for (int gesture = 0; gesture < 2_000; gesture++) {
      view.zoomBy(Math.exp(random.nextGaussian()), random.nextInt(1000), random.nextInt(1500));
      view.scrollBy(random.nextGaussian() * 900, random.nextGaussian() * 900);
      Position tapped = view.positionAt(123, 456);
      assertEquals(123, view.pixelX(tapped.x), 0.01);
      assertEquals(456, view.pixelY(tapped.y), 0.01);
      assertTrue(view.plan.contains(view.positionAt(500, 750)));
    }
  }

  @Test
  public void theViewFollowsADotOnlyWhenItNearsTheEdge() {
    view.zoomBy(4, 500, 750);
    view.reveal(new Position(121, 0));
    assertEquals(500, view.pixelX(120), 0.01);
    view.reveal(new Position(135, 0));
    assertEquals(500, view.pixelX(135), 0.01);
  }

  @Test
  public void largePicturesAreShrunkToFitTexturesAndMemory() {
    assertEquals(1, Plan.shrinkFactor(2048, 1000, 2048, 64 << 20));
    assertEquals(4, Plan.shrinkFactor(10_000, 5_000, 4096, 64 << 20));
    assertEquals(8, Plan.shrinkFactor(10_000, 5_000, 4096, 8 << 20));
    assertEquals(1, Plan.shrinkFactor(-1, -1, 4096, 8 << 20));
  }
}
