// Strokes that several layers share. Positions here are in pixels, and points in metres.

import { colour } from "../lib/theme.js";

const REACH_PX = 14;
const LONGEST_LABEL = 24;

export function circle(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function disc(pen, x, y, radius, fill, stroke = colour("surface"), lineWidth = 1.5) {
  circle(pen, x, y, radius);
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth });
  pen.fill();
  if (lineWidth) pen.stroke();
}

export function trace({ pen, x, y }, points) {
  pen.beginPath();
  pen.lineJoin = pen.lineCap = "round";
  for (const point of points) pen.lineTo(x(point.x), y(point.y));
}

/** Text with a halo, so that it reads over any plan. */
export function caption(pen, text, x, y, ink = colour("muted"), size = 10.5) {
  Object.assign(pen, { font: `550 ${size}px Inter`, textAlign: "center", textBaseline: "middle" });
  Object.assign(pen, { lineJoin: "round", lineWidth: 3, strokeStyle: colour("surface") });
  pen.fillStyle = ink;
  pen.strokeText(shortened(text), x, y);
  pen.fillText(shortened(text), x, y);
}

export function tagWidth(pen, text) {
  Object.assign(pen, { font: "550 11px Inter", textAlign: "center", textBaseline: "middle" });
  return pen.measureText(shortened(text)).width + 12;
}

export function tag(pen, text, x, y, ground = colour("text")) {
  const width = tagWidth(pen, text);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - 9.5, width, 19, 6);
  pen.fillStyle = ground;
  pen.fill();
  pen.fillStyle = colour("surface");
  pen.fillText(shortened(text), x, y + 0.5);
}

const shortened = (text) =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;

export const inView = ({ width, height }, x, y) =>
  x > -30 && y > -30 && x < width + 30 && y < height + 30;

/** The one of `points` nearest a pointer, if any is within reach. */
export function nearest(scene, pixel, points) {
  let [best, least] = [null, REACH_PX];
  for (const point of points) {
    const gap = Math.hypot(scene.x(point.x) - pixel.x, scene.y(point.y) - pixel.y);
    if (gap < least) [best, least] = [point, gap];
  }
  return best;
}
