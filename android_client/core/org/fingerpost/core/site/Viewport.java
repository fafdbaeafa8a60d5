package org.fingerpost.core.site;

/** Maps a plan's metres, y up, to a view's pixels, y down, under panning and zooming. */
public final class Viewport {
  /** The closest zoom still shows this much across the view. */
  private static final double MIN_SPAN_M = 3;
  private static final double MARGIN = 0.94;
  private static final double COMFORT = 0.8;

  public final Plan plan;
  private double widthPx = 1;
  private double heightPx = 1;
  private double zoom = 1;
  private Position centre;

  /** Starts with the whole plan in view. */
  public Viewport(Plan plan) {
    this.plan = plan;
    centre = new Position(plan.origin.x + plan.widthM / 2, plan.origin.y + plan.heightM / 2);
  }

  public void resize(int newWidthPx, int newHeightPx) {
    widthPx = Math.max(1, newWidthPx);
    heightPx = Math.max(1, newHeightPx);
  }

  public double pixelsPerMetre() {
    return zoom * fittedPixelsPerMetre();
  }

  public float pixelX(double x) {
    return (float) (widthPx / 2 + (x - centre.x) * pixelsPerMetre());
  }

  public float pixelY(double y) {
    return (float) (heightPx / 2 - (y - centre.y) * pixelsPerMetre());
  }

  public Position positionAt(double pixelX, double pixelY) {
    return new Position(
        centre.x + (pixelX - widthPx / 2) / pixelsPerMetre(),
        centre.y - (pixelY - heightPx / 2) / pixelsPerMetre());
  }

  /** Moves the view over the plan, which can never be pushed out of sight. */
  public void scrollBy(double rightPx, double downPx) {
    centre = plan.nearestInside(positionAt(widthPx / 2 + rightPx, heightPx / 2 + downPx));
  }

  /** Zooms, keeping what is under the fingers there. */
  public void zoomBy(double factor, double focusX, double focusY) {
    if (Double.isNaN(factor)) {
      return; // Fingers that meet give a span of zero.
    }
    Position focus = positionAt(focusX, focusY);
    double maxZoom = widthPx / MIN_SPAN_M / fittedPixelsPerMetre();
    zoom = Math.max(1, Math.min(maxZoom, zoom * factor));
    scrollBy(pixelX(focus.x) - focusX, pixelY(focus.y) - focusY);
  }

  /** Centres on a position that is out of view or, when zoomed in, close to the edge. */
  public void reveal(Position position) {
    double reach = zoom == 1 ? 1 : COMFORT;
    if (Math.abs(pixelX(position.x) - widthPx / 2) > reach * widthPx / 2
        || Math.abs(pixelY(position.y) - heightPx / 2) > reach * heightPx / 2) {
      centre = plan.nearestInside(position);
    }
  }

  /** A length of 1, 2 or 5 times a power of ten that spans at most a quarter of the view. */
  public double scaleBarM() {
    double limitM = widthPx / 4 / pixelsPerMetre();
    double power = Math.pow(10, Math.floor(Math.log10(limitM)));
    return limitM >= 5 * power ? 5 * power : limitM >= 2 * power ? 2 * power : power;
  }

  private double fittedPixelsPerMetre() {
    return MARGIN * Math.min(widthPx / plan.widthM, heightPx / plan.heightM);
  }
}
