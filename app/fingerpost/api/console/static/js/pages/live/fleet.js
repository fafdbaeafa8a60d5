// Every device's latest state. It changes thousands of times a second, so it is plain data that
// the canvas reads at each frame and the panel once a second.

const STALE_AFTER_MS = 120_000; // Android may allow a phone only four scans in two minutes.
const TRAIL_MS = 30_000;
const TRAIL_POINTS = 16;
const GLIDE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 1200;

class Device {
  placed = null; // Its last fix that had a position.
  trail = [];
  x = NaN; // Where it is drawn, on its way to `placed`.
  y = NaN;
  radius = 0;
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
      this.#from = { x: this.x, y: this.y, radius: this.radius, sinceMs: nowMs };
      this.trail = this.trail.filter(({ timeMs }) => this.timeMs - timeMs < TRAIL_MS);
      this.trail = [
        ...this.trail.slice(1 - TRAIL_POINTS),
        { x: this.x, y: this.y, timeMs: this.timeMs },
      ];
    } else {
      [this.x, this.y, this.radius, this.trail, this.#from] = [fix.x, fix.y, fix.radius, [], null];
    }
    this.placed = fix;
  }

  /** Glide towards the newest fix. Returns whether there is further to go. */
  advance(nowMs) {
    const from = this.#from;
    if (!from) return false;
    const share = Math.min((nowMs - from.sinceMs) / GLIDE_MS, 1);
    const eased = share * (2 - share);
    this.x = from.x + (this.placed.x - from.x) * eased;
    this.y = from.y + (this.placed.y - from.y) * eased;
    this.radius = from.radius + (this.placed.radius - from.radius) * eased;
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
