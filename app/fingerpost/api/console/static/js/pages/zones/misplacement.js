import { boxAround, holds, overlap, planBox, spacing } from "../../map/geometry.js";

/** Why no device is likely to be seen in a polygon with these corners, or null. */
export function misplacement(corners, floor, rps) {
  if (corners.length < 3) return null;
  const box = boxAround(corners);
  if (floor?.plan && !overlap(box, planBox(floor.plan)))
    return "This zone lies outside the floor's plan.";
  const onFloor = rps.filter((rp) => rp.x !== null && rp.floor === floor?.name);
  const gapM = spacing(onFloor);
  if (!onFloor.length || onFloor.some((rp) => holds(box, rp, gapM))) return null;
  return "No RP is in or near this zone. Devices are placed only among RPs, so it is likely to stay empty.";
}
