// A fix says less as it ages. The stream gives its radius as logged, and this widens it just as
// `GET /locate` does.

const SPEED_M_S = 1; // How fast a silent device may be walking away.
const STILL_GRACE_S = 30; // A phone at rest reports seldom, and at once when it moves.
const LONGEST_S = 300; // By then it could be anywhere in the building.

/** How far the device may have gone between its fix and `nowMs`. */
export function unheardMetres({ time, still }, nowMs) {
  const seconds = (nowMs - Date.parse(time)) / 1000 - (still ? STILL_GRACE_S : 0);
  return SPEED_M_S * Math.min(Math.max(seconds, 0), LONGEST_S);
}

export const widenedRadius = (fix, nowMs, radius = fix.radius) =>
  fix.radius == null ? null : Math.hypot(radius, unheardMetres(fix, nowMs));
