package org.fingerpost.app;

import android.content.res.Resources;
import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.RectF;
import java.util.List;
import org.fingerpost.core.base.Words;
import org.fingerpost.core.screen.Marker;
import org.fingerpost.core.screen.Scene;
import org.fingerpost.core.site.Plan;
import org.fingerpost.core.site.Point;
import org.fingerpost.core.site.Position;
import org.fingerpost.core.site.Viewport;
import org.fingerpost.core.survey.Coverage;

/** Draws a scene. Plans are dark lines on white whatever the theme, so the colours are fixed. */
final class PlanPainter {
  private static final int MARKER = 0xff1a66d6;
  private static final int HEADING = 0x991a66d6;
  private static final int STALE = 0xff80868b;
  private static final int DONE = 0xff1b8a5a;
  private static final int TO_DO = 0xffd9730d;
  private static final int INK = 0xff202124;
  private static final int MAX_LABEL_CHARACTERS = 10;
  private static final int LABELS_FROM_DP_PER_METRE = 14;
  /** Three times the dot, so that it shows at any zoom. */
  private static final int HEADING_REACH_DP = 33;
  /** A sector, since a compass indoors is not as exact as an arrow would suggest. */
  private static final float HEADING_SPREAD_DEG = 50;

  private final Paint paint = new Paint(Paint.ANTI_ALIAS_FLAG | Paint.FILTER_BITMAP_FLAG);
  private final RectF area = new RectF();
  private final float density;

  PlanPainter(Resources resources) {
    density = resources.getDisplayMetrics().density;
    paint.setTextSize(12 * resources.getDisplayMetrics().scaledDensity);
    paint.setStrokeCap(Paint.Cap.ROUND);
  }

  float dp(double size) {
    return (float) (size * density);
  }

  /** The picture and the marker may be null. */
  void paint(Canvas canvas, Viewport view, Scene scene, Bitmap picture, Marker marker) {
    Plan plan = scene.plan;
    area.set(
        view.pixelX(plan.origin.x), view.pixelY(plan.origin.y + plan.heightM),
        view.pixelX(plan.origin.x + plan.widthM), view.pixelY(plan.origin.y));
    canvas.drawRect(area, colour(Color.WHITE));
    if (picture != null) {
      canvas.drawBitmap(picture, null, area, paint);
    }
    if (scene.coverage != null) {
      paintCoverage(canvas, view, scene.coverage);
    }
    paintPath(canvas, view, scene.path);
    if (marker != null) {
      paintMarker(canvas, view, marker);
    }
  }

  void paintScale(Canvas canvas, Viewport view, int heightPx, String caption) {
    double metres = view.scaleBarM();
    String label = (metres < 1 ? Words.tenths(metres) : Math.round(metres)) + " m  " + caption;
    float left = dp(16);
    float bottom = heightPx - dp(12);
    paint.setStrokeWidth(dp(2));
    canvas.drawLine(
        left, bottom, left + (float) (metres * view.pixelsPerMetre()), bottom, colour(STALE));
    canvas.drawText(label, left, bottom - dp(6), paint);
  }

  private void paintMarker(Canvas canvas, Viewport view, Marker marker) {
    Position at = marker.position;
    int colour = marker.stale ? STALE : MARKER;
    int halo = (colour & 0xffffff) | 0x33000000;
    disc(canvas, view, at, (float) (marker.radiusM * view.pixelsPerMetre()), halo);
    if (marker.headingDeg != null) {
      float x = view.pixelX(at.x);
      float y = view.pixelY(at.y);
      float reach = dp(HEADING_REACH_DP);
      area.set(x - reach, y - reach, x + reach, y + reach);
      // A canvas's angles run clockwise too, but from the right.
      float startDeg = (float) (marker.headingDeg - 90 - HEADING_SPREAD_DEG / 2);
      canvas.drawArc(area, startDeg, HEADING_SPREAD_DEG, true, colour(HEADING));
    }
    disc(canvas, view, at, dp(11), Color.WHITE);
    disc(canvas, view, at, dp(8), colour);
  }

  private void paintCoverage(Canvas canvas, Viewport view, Coverage coverage) {
    for (Point point : coverage.walked) {
      if (point.place.position != null && point.scans > 0) {
        disc(canvas, view, point.place.position, dp(2.5), DONE);
      }
    }
    boolean labelled = view.pixelsPerMetre() >= dp(LABELS_FROM_DP_PER_METRE);
    for (Point point : coverage.points) {
      Position at = point.place.position;
      if (at == null) {
        continue;
      }
      // Hollow against filled, so that the difference does not rest on colour alone.
      boolean done = coverage.quota.met(point);
      disc(canvas, view, at, dp(6), done ? DONE : TO_DO);
      if (!done) {
        disc(canvas, view, at, dp(3.5), Color.WHITE);
      }
      if (labelled && point.place.name.length() <= MAX_LABEL_CHARACTERS) {
        canvas.drawText(
            point.place.name, view.pixelX(at.x) + dp(8), view.pixelY(at.y) + dp(4), colour(INK));
      }
    }
  }

  private void paintPath(Canvas canvas, Viewport view, List<Position> path) {
    paint.setStrokeWidth(dp(3));
    for (int i = 0; i < path.size(); i++) {
      Position from = path.get(Math.max(0, i - 1));
      Position to = path.get(i);
      canvas.drawLine(view.pixelX(from.x), view.pixelY(from.y), view.pixelX(to.x),
          view.pixelY(to.y), colour(MARKER));
      disc(canvas, view, to, dp(i == path.size() - 1 ? 8 : 4), MARKER);
    }
  }

  private void disc(Canvas canvas, Viewport view, Position at, float radiusPx, int colour) {
    canvas.drawCircle(view.pixelX(at.x), view.pixelY(at.y), radiusPx, colour(colour));
  }

  private Paint colour(int colour) {
    paint.setColor(colour);
    return paint;
  }
}
