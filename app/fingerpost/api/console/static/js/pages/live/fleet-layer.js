// Devices on the map. In a crowd only the selected one keeps its radius, heading, trail and name,
// which would otherwise hide each other and cost the frame rate.

import { metres, rpName } from "../../lib/format.js";
import { colour } from "../../lib/theme.js";
import { disc, inView, nearest, tag, tagWidth, trace } from "../../map/paint.js";
import { unheardMetres, widenedRadius } from "./ageing.js";

const MOST_IN_DETAIL = 60;
const MOST_NAMED = 25;
const FADED_AT_M = 20; // Unheard travel. Wider circles would cover the floor and each other.
const POINTER_PX = { tip: 19, base: 9.5 }; // From the dot's middle, clear of its outline.
const POINTER_RAD = 0.7; // Half the angle that its base takes up.
const INKS = { stale: "stale", unknown: "warning", live: "accent" };
const NAME_PX = 30; // From the dot's middle, clear of the arrowhead.
const TAG_INKS = { stale: "muted", unknown: "warning", live: "text" };

export function drawRadius({ pen, x, y, scale }, at, ink, radius = at.radius) {
  if (radius) disc(pen, x(at.x), y(at.y), radius * scale, `${ink}1f`, `${ink}66`, 1);
}

/** Widening with its fix's age, and fading as it widens unless it is `kept`. */
function drawAgeingRadius(scene, device, ink, nowMs, kept) {
  const opacity = kept ? 1 : 1 - unheardMetres(device.placed, nowMs) / FADED_AT_M;
  if (opacity <= 0) return;
  scene.pen.globalAlpha = opacity;
  drawRadius(scene, device, ink, widenedRadius(device.placed, nowMs, device.radius));
  scene.pen.globalAlpha = 1;
}

/** An arrowhead beside the dot. */
export function drawHeading({ pen, x, y }, at, ink) {
  if (at.heading == null) return;
  const angle = ((at.heading - 90) * Math.PI) / 180; // A canvas measures from its right.
  const { tip, base } = POINTER_PX;
  pen.beginPath();
  pen.arc(x(at.x), y(at.y), base, angle - POINTER_RAD, angle + POINTER_RAD);
  pen.lineTo(x(at.x) + tip * Math.cos(angle), y(at.y) + tip * Math.sin(angle));
  pen.fillStyle = ink;
  pen.fill();
}

export function drawMarker({ pen, x, y }, at, ink, name) {
  disc(pen, x(at.x), y(at.y), 7, ink, colour("surface"), 2.5);
  if (name) tag(pen, name, x(at.x), y(at.y) - NAME_PX, ink);
}

/** Fading towards its old end. */
export function drawTrail(scene, points, ink) {
  const { pen } = scene;
  for (let end = 1; end < points.length; end++) {
    trace(scene, points.slice(end - 1, end + 1));
    Object.assign(pen, { strokeStyle: ink, lineWidth: 3, lineCap: "butt" });
    pen.globalAlpha = (0.6 * end) / points.length;
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

/** Above its device or else below, and left out if both places are taken. */
function drawNames({ pen, x, y }, devices, groundOf) {
  const taken = [];
  const clash = (a, b) => Math.abs(a.y - b.y) < 20 && Math.abs(a.x - b.x) < (a.width + b.width) / 2;
  for (const device of devices) {
    const width = tagWidth(pen, device.name);
    const spot = [-NAME_PX, NAME_PX]
      .map((down) => ({ x: x(device.x), y: y(device.y) + down, width }))
      .find((wanted) => !taken.some((other) => clash(wanted, other)));
    if (!spot) continue;
    taken.push(spot);
    tag(pen, device.name, spot.x, spot.y, groundOf(device));
  }
}

const sprites = new Map();

/** Stamping an image is several times quicker than filling and outlining a circle. */
function sprite(state, radius) {
  const [ink, ground] = [colour(INKS[state]), colour("surface")];
  const key = [state, ink, radius, devicePixelRatio].join();
  if (!sprites.has(key)) {
    const side = Math.ceil((2 * radius + 4) * devicePixelRatio);
    const canvas = new OffscreenCanvas(side, side);
    const pen = canvas.getContext("2d");
    const [middle, size] = [side / 2, radius * devicePixelRatio];
    if (state === "unknown") disc(pen, middle, middle, size * 0.85, ground, ink, size * 0.42);
    else disc(pen, middle, middle, size, ink, ground, size * 0.32);
    sprites.set(key, canvas.transferToImageBitmap());
  }
  return sprites.get(key);
}

export function fleetLayer(fleet, { floor, isShown, selected, select }) {
  let visible = [];
  return {
    select,
    pick: (scene, pixel) => nearest(scene, pixel, visible),
    tip({ name, fix }) {
      const within = metres(widenedRadius(fix, fleet.nowMs()));
      return `${name}\n${fix.status === "ok" ? `${rpName(fix.rp)}, within ${within}` : "Last known here"}`;
    },
    draw(scene) {
      const { pen, x, y } = scene;
      const [frameMs, nowMs] = [performance.now(), fleet.nowMs()];
      const groups = { stale: [], unknown: [], live: [] };
      let gliding = false;
      for (const device of fleet.devices.values()) {
        const state = device.state(nowMs);
        if (!device.placed || device.placed.floor !== floor) continue;
        if (device !== selected && !isShown(device, state)) continue;
        gliding = device.advance(frameMs) || gliding;
        if (inView(scene, x(device.x), y(device.y))) groups[state].push(device);
      }
      visible = Object.values(groups).flat();
      const crowded = visible.length > MOST_IN_DETAIL;

      if (selected?.placed && selected.placed.floor === floor) {
        drawAgeingRadius(scene, selected, colour("selected"), nowMs, true);
      }
      for (const device of groups.live) {
        if (crowded && device !== selected) continue;
        const ink = colour(device === selected ? "selected" : "accent");
        if (device !== selected) drawAgeingRadius(scene, device, ink, nowMs, false);
        drawTrail(scene, [...device.trail, device], ink);
        drawHeading(scene, device, ink);
      }
      for (const [state, devices] of Object.entries(groups)) {
        const image = sprite(state, crowded ? 4 : 7);
        const side = image.width / devicePixelRatio;
        for (const device of devices) {
          pen.drawImage(image, x(device.x) - side / 2, y(device.y) - side / 2, side, side);
        }
      }
      const marked = visible.includes(selected) ? [selected] : [];
      if (marked.length) drawMarker(scene, selected, colour("selected"));
      const named = new Set([
        ...marked,
        ...(visible.length > MOST_NAMED ? [] : visible.toReversed()),
      ]);
      drawNames(scene, named, (device) =>
        colour(device === selected ? "selected" : TAG_INKS[device.state(nowMs)]),
      );
      return gliding;
    },
  };
}
