import { count } from "../lib/format.js";
import { colour } from "../lib/theme.js";
import { boxAround, encloses, middleOf, polygonPoints } from "./geometry.js";
import { caption, circle, nearest, tag, trace } from "./paint.js";

/** A zone's corners, or those of its RPs that are on the open floor. */
function pointsOf(zone, { floor, here }) {
  if (!zone.polygon) return here.filter((rp) => zone.rps.includes(rp.name));
  return zone.floor === floor?.name ? polygonPoints(zone.polygon) : [];
}

/** Without `select` the zones are only a faint backdrop. */
export function zoneLayer(zones, layout, { selectedId, select } = {}) {
  const shown = zones
    .map((zone) => ({ ...zone, points: pointsOf(zone, layout) }))
    .filter(({ points }) => points.length);
  function pick(scene, pixel) {
    const point = { x: scene.left + pixel.x / scene.scale, y: scene.top - pixel.y / scene.scale };
    const under = (zone) =>
      zone.polygon ? encloses(zone.points, point) : nearest(scene, pixel, zone.points);
    return shown.findLast(under);
  }
  function draw(scene) {
    const { pen, x, y } = scene;
    for (const { id, name, polygon, points, occupancy } of shown) {
      const ink = colour(id === selectedId ? "selected" : "zone");
      Object.assign(pen, { lineWidth: select ? 1.5 : 1, strokeStyle: select ? ink : `${ink}70` });
      pen.fillStyle = ink + (select && occupancy ? "38" : "12");
      const finish = () => {
        pen.closePath();
        pen.fill();
        pen.stroke();
      };
      if (polygon) {
        trace(scene, points);
        finish();
      }
      for (const point of polygon ? [] : points) {
        circle(pen, x(point.x), y(point.y), 8);
        finish();
      }
      const centre = middleOf(boxAround(points));
      const middle = [x(centre.x), y(centre.y)];
      if (select) tag(pen, occupancy ? `${name} · ${occupancy}` : name, ...middle, ink);
      else caption(pen, name, ...middle, ink);
    }
  }
  return {
    draw,
    ...(select && {
      pick,
      select,
      tip: (zone) => `${zone.name}\n${count(zone.occupancy, "device")}`,
    }),
  };
}
