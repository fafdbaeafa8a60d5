// The layers that several pages use. stage.js says what a layer is.

import { rpName } from "../lib/format.js";
import { colour } from "../lib/theme.js";
import { spacing } from "./geometry.js";
import { caption, circle, disc, inView, nearest, tag, trace } from "./paint.js";

const LEAST_CELL_PX = 28;
const MOST_NAMES = 300;
const WALKED_RADIUS_M = 0.2; // Walked points are about a metre apart, and should read as a path.

/** For a floor with no plan. */
export const metreGrid = {
  draw({ pen, width, height, left, top, scale, x, y }) {
    const decade = 10 ** Math.floor(Math.log10(LEAST_CELL_PX / scale));
    const step = [1, 2, 5, 10].map((n) => n * decade).find((m) => m * scale >= LEAST_CELL_PX);
    pen.fillStyle = colour("surface");
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = colour("line");
    for (let m = Math.ceil(left / step) * step; x(m) < width; m += step) {
      pen.fillRect(Math.round(x(m)), 0, 1, height);
    }
    for (let m = Math.floor(top / step) * step; y(m) < height; m -= step) {
      pen.fillRect(0, Math.round(y(m)), width, 1);
    }
  },
};

/** Small and nameless, since a walk leaves one every second. One with no fill is faint. */
function drawWalked(scene, rps, fill) {
  const { pen, x, y, scale } = scene;
  const radius = Math.max(2.2, Math.min(4, WALKED_RADIUS_M * scale));
  const faint = `${colour("stale")}70`;
  for (const [rp, ink] of inked(scene, rps, fill)) {
    disc(pen, x(rp.x), y(rp.y), ink ? radius : radius * 0.6, ink ?? faint, null, 0);
  }
}

/** Those in view, each with its fill, and the filled last so that they lie on top. */
const inked = (scene, rps, fill) =>
  rps
    .filter((rp) => inView(scene, scene.x(rp.x), scene.y(rp.y)))
    .map((rp) => [rp, fill(rp)])
    .sort(([, a], [, b]) => !b - !a);

/** RPs as discs of `fill(rp)`; one with no fill is hollow. Names show when there is room. */
export function rpLayer(rps, { fill, selectedId, tip = () => "", ...behaviour }) {
  const { walked = [], stood = [] } = Object.groupBy(rps, (rp) => (rp.walked ? "walked" : "stood"));
  const spacingM = spacing(stood);
  return {
    ...behaviour,
    tip: (rp) => `${rpName(rp.name)}\n${tip(rp)}`.trim(),
    pick: (scene, pixel) => nearest(scene, pixel, stood) ?? nearest(scene, pixel, walked),
    draw(scene) {
      const { pen, x, y, scale } = scene;
      const radius = Math.max(3, Math.min(8, spacingM * scale * 0.28));
      drawWalked(scene, walked, fill);
      const shown = inked(scene, stood, fill);
      for (const [rp, ink] of shown) {
        if (ink) disc(pen, x(rp.x), y(rp.y), radius, ink, colour("surface"), radius > 4 ? 1 : 0);
        else disc(pen, x(rp.x), y(rp.y), radius * 0.7, colour("surface"), colour("stale"), 1);
      }
      if (spacingM * scale > 40 && shown.length <= MOST_NAMES) {
        for (const [rp] of shown) caption(pen, rp.name, x(rp.x), y(rp.y) + radius + 8);
      }
      const selected = rps.find((rp) => rp.id === selectedId);
      if (!selected) return;
      circle(pen, x(selected.x), y(selected.y), radius + 4);
      Object.assign(pen, { strokeStyle: colour("selected"), lineWidth: 2.5 });
      pen.stroke();
      tag(
        pen,
        rpName(selected.name),
        x(selected.x),
        y(selected.y) - radius - 18,
        colour("selected"),
      );
    },
  };
}

/** Without a plan, only the RPs show where the building is. */
export const bearingsLayer = ({ floor, here }) => ({
  draw({ pen, x, y }) {
    if (floor?.plan) return;
    const ink = `${colour("stale")}90`;
    for (const rp of here) disc(pen, x(rp.x), y(rp.y), rp.walked ? 1.5 : 2.5, ink, null, 0);
  },
});

/** Points that the user has clicked, joined by a dashed line. */
export const sketchLayer = (points, { line = points, closed = false, radius = 5 } = {}) => ({
  draw(scene) {
    const { pen, x, y } = scene;
    trace(scene, line);
    if (closed) pen.closePath();
    Object.assign(pen, { strokeStyle: colour("selected"), lineWidth: 2 });
    pen.fillStyle = `${colour("selected")}20`;
    pen.setLineDash([6, 5]);
    pen.stroke();
    if (closed) pen.fill();
    pen.setLineDash([]);
    for (const point of points) disc(pen, x(point.x), y(point.y), radius, colour("selected"));
  },
});
