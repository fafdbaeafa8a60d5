package org.fingerpost.app;

import android.content.Context;
import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.os.SystemClock;
import android.util.AttributeSet;
import android.view.GestureDetector;
import android.view.HapticFeedbackConstants;
import android.view.MotionEvent;
import android.view.ScaleGestureDetector;
import android.view.View;
import org.fingerpost.core.Engine;
import org.fingerpost.core.screen.Glide;
import org.fingerpost.core.screen.Marker;
import org.fingerpost.core.screen.Scene;
import org.fingerpost.core.site.Viewport;

/** A floor plan that can be dragged, pinched and tapped. */
public final class PlanView extends View {
  private static final int TAP_REACH_DP = 18;

  private final PlanPainter painter;
  private final GestureDetector gestures;
  private final ScaleGestureDetector pinches;
  private final Glide glide = new Glide();
  private Pictures pictures;
  private Engine tapListener;
  private Scene scene;
  private Viewport viewport;

  public PlanView(Context context, AttributeSet attributes) {
    super(context, attributes);
    painter = new PlanPainter(getResources());
    gestures = new GestureDetector(context, new GestureDetector.SimpleOnGestureListener() {
      @Override
      public boolean onScroll(MotionEvent down, MotionEvent now, float rightPx, float downPx) {
        viewport.scrollBy(rightPx, downPx);
        return true;
      }

      @Override
      public boolean onSingleTapUp(MotionEvent tap) {
        if (tapListener != null) {
          double reachM = painter.dp(TAP_REACH_DP) / viewport.pixelsPerMetre();
          tapListener.tap(viewport.positionAt(tap.getX(), tap.getY()), reachM);
          performHapticFeedback(HapticFeedbackConstants.VIRTUAL_KEY);
        }
        return true;
      }
    });
    // Otherwise a slow tap, or the second of two quick ones, would not count as a tap.
    gestures.setIsLongpressEnabled(false);
    gestures.setOnDoubleTapListener(null);
    pinches = new ScaleGestureDetector(
        context, new ScaleGestureDetector.SimpleOnScaleGestureListener() {
          @Override
          public boolean onScale(ScaleGestureDetector pinch) {
            viewport.zoomBy(pinch.getScaleFactor(), pinch.getFocusX(), pinch.getFocusY());
            return true;
          }
        });
  }

  /** With null for the engine, taps do nothing. */
  void connect(Pictures sharedPictures, Engine engine) {
    pictures = sharedPictures;
    tapListener = engine;
  }

  /** Null hides the view. */
  void show(Scene next) {
    Views.setVisible(this, next != null);
    // A dot does not glide from one floor to another.
    boolean samePlan = scene != null && next != null && scene.picture.equals(next.picture);
    Marker before = samePlan ? scene.marker : null;
    scene = next;
    if (next == null) {
      return;
    }
    if (viewport == null || !viewport.plan.coversSameArea(next.plan)) {
      viewport = new Viewport(next.plan);
      viewport.resize(getWidth(), getHeight());
      before = null;
    }
    Marker marker = next.marker;
    if (marker != null && (before == null || before.position.distanceTo(marker.position) > 0)) {
      viewport.reveal(marker.position);
    }
    long nowMs = SystemClock.uptimeMillis();
    // A tapped place shows at once.
    if (before == null || tapListener != null) {
      glide.aim(null, nowMs);
    }
    glide.aim(marker, nowMs);
    invalidate();
  }

  @Override
  protected void onSizeChanged(int width, int height, int oldWidth, int oldHeight) {
    if (viewport != null) {
      viewport.resize(width, height);
    }
  }

  @Override
  public boolean onTouchEvent(MotionEvent event) {
    if (viewport == null) {
      return false;
    }
    pinches.onTouchEvent(event);
    gestures.onTouchEvent(event);
    invalidate();
    return true;
  }

  @Override
  protected void onDraw(Canvas canvas) {
    if (scene == null) {
      return;
    }
    long nowMs = SystemClock.uptimeMillis();
    if (glide.moving(nowMs)) {
      postInvalidateOnAnimation();
    }
    Bitmap picture = pictures.get(scene.picture, canvas, this);
    painter.paint(canvas, viewport, scene, picture, glide.at(nowMs));
    String caption = pictures.failed() ? getResources().getString(R.string.plan_failed) : "";
    painter.paintScale(canvas, viewport, getHeight(), caption);
  }
}
