// A walked point has one scan, so how well a walk covers a place shows only in those around it.

import { distance } from "../../map/geometry.js";

export const NEARBY_M = 3; // About a corridor's width, and what Wi-Fi can tell apart.

/** By RP id, the sum of `counts` over those of `rps` that are nearby. All are on one floor. */
export function sumNearby(rps, counts) {
  const cell = ({ x, y }, right = 0, up = 0) =>
    `${Math.floor(x / NEARBY_M) + right},${Math.floor(y / NEARBY_M) + up}`;
  const cells = Map.groupBy(rps, (rp) => cell(rp));
  function around(rp) {
    let sum = 0;
    for (const right of [-1, 0, 1]) {
      for (const up of [-1, 0, 1]) {
        for (const other of cells.get(cell(rp, right, up)) ?? []) {
          if (distance(rp, other) <= NEARBY_M) sum += counts.get(other.id);
        }
      }
    }
    return sum;
  }
  return new Map(rps.map((rp) => [rp.id, around(rp)]));
}
