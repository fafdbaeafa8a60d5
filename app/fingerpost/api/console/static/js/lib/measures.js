// A report's measures, under the names that `fingerpost evaluate` prints.

import { metres, number, percent } from "./format.js";

const length = (value) => metres(value, 2);
const share = (value) => percent(value, 1);

// `best` picks the winner among several models' values.
export const MEASURES = [
  ["mean_m", "Mean error", "From the true position", length, Math.min],
  ["median_m", "Median error", "Half of scans are within this", length, Math.min],
  ["p90_m", "90th percentile", "9 in 10 scans are within this", length, Math.min],
  ["zero_margin", "Right RP", "Placed at the true RP", share, Math.max],
  ["one_margin", "Within one margin", "At the right RP, or the next", share, Math.max],
  ["two_margin", "Within two margins", null, share, Math.max],
  ["floor_hit_rate", "Right floor", null, share, Math.max],
  ["inside_radius", "Inside the radius", "It aims to hold 90%", share],
  ["refused", "Refused", "Given no position", share],
  ["scans", "Scans", null, number],
].map(([field, name, meaning, format, best]) => ({ field, name, meaning, format, best }));
