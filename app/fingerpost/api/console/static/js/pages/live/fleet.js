// Every device's latest state. It changes thousands of times a second, so it is plain data that
// the canvas reads at each frame and the panel once a second.

import { widenedRadius } from "./ageing.js";

const STALE_AFTER_MS = 120_000; // Android may allow a phone only four scans in two minutes.
const TRAIL_MS = 30_000;
const TRAIL_POINTS = 16;
// A little longer than a second, so that a walker's dot is still moving when its next fix comes.
const GLIDE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 1200;

/** Part of the shorter way round from one heading to another. Either may be unknown. */
function turned(from, to, share) {
  if (from == null || to == null) return to;
  return (from + (((to - from + 540) % 360) - 180) * share + 360) % 360;
}

class Device {
  placed = null; // Its last fix that had a position.
  trail = [];
  x = NaN; // Where it is drawn, on its way to `placed`.
  y = NaN;
  radius = 0; // As logged: whoever draws it widens it by its age.
  heading = null;
  #from = null;

  constructor(name) {
    this.name = name;
  }

  take(fix) {
    const repeated = ["time", "x", "y"].every((field) => fix[field] === this.fix?.[field]);
    [this.fix, this.timeMs] = [fix, Date.parse(fix.time)];
    // In a room without coordinates it is known to be away from its last dot.
    if (fix.status === "ok" && fix.x === null) [this.placed, this.#from] = [null, null];
    if (fix.x === null || repeated) return;
    if (this.placed?.floor === fix.floor) {
      const nowMs = performance.now();
      this.advance(nowMs);
      const radius = widenedRadius(this.placed, this.timeMs, this.radius);
      this.#from = { x: this.x, y: this.y, radius, heading: this.heading, sinceMs: nowMs };
      this.trail = this.trail.filter(({ timeMs }) => this.timeMs - timeMs < TRAIL_MS);
      this.trail = [
        ...this.trail.slice(1 - TRAIL_POINTS),
        { x: this.x, y: this.y, timeMs: this.timeMs },
      ];
    } else {
      [this.x, this.y, this.radius, this.trail, this.#from] = [fix.x, fix.y, fix.radius, [], null];
      this.heading = fix.heading;
    }
    this.placed = fix;
  }

  /** Glide towards the newest fix, at a steady pace. Returns whether there is further to go. */
  advance(nowMs) {
    const from = this.#from;
    if (!from) return false;
    const share = Math.min((nowMs - from.sinceMs) / GLIDE_MS, 1);
    for (const field of ["x", "y", "radius"]) {
      this[field] = from[field] + (this.placed[field] - from[field]) * share;
    }
    this.heading = turned(from.heading, this.placed.heading, share);
    if (share === 1) this.#from = null;
    return true;
  }

  state(serverNowMs) {
    if (serverNowMs - this.timeMs > STALE_AFTER_MS) return "stale";
    return this.fix.status === "ok" ? "live" : "unknown";
  }
}

export class Fleet {
  devices = new Map();
  changes = 0; // Snapshots, each of which may have replaced some devices with others.
  #aheadMs = 0;
  #unconfirmed = new Set();

  beginSnapshot() {
    this.#unconfirmed = new Set(this.devices.keys());
  }

  /** A device that the snapshot left out has been erased, or has expired. */
  endSnapshot() {
    for (const name of this.#unconfirmed) this.devices.delete(name);
    this.#unconfirmed.clear();
    this.changes++;
  }

  /** The browser's clock may be wrong, so ages go by the server's. */
  setClock(serverTime) {
    this.#aheadMs = Date.parse(serverTime) - Date.now();
  }

  nowMs() {
    return Date.now() + this.#aheadMs;
  }

  take(fixes) {
    for (const fix of fixes) {
      if (!fix.newest) continue;
      if (!this.devices.has(fix.device)) this.devices.set(fix.device, new Device(fix.device));
      this.#unconfirmed.delete(fix.device);
      this.devices.get(fix.device).take(fix);
    }
  }
}
