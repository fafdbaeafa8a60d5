// Colour scales that stay in order for colour-blind eyes, and their legend.

import { html } from "../lib/ui.js";

export const AMOUNT = ["#bfe6dc", "#4db6a4", "#0b7a6b"];
export const SIGNAL = ["#46327e", "#2c728e", "#28ae80", "#e3d926"];
export const ERROR = ["#8fd3c5", "#f2c94c", "#e8743b", "#b3212f"];

const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

export function ramp(stops, low, high) {
  const rgb = stops.map(channels);
  function of(value) {
    if (value == null) return null;
    const share = high === low ? 1 : Math.min(Math.max((value - low) / (high - low), 0), 1);
    const along = share * (rgb.length - 1);
    const index = Math.min(Math.floor(along), rgb.length - 2);
    const mixed = rgb[index].map((from, c) => from + (rgb[index + 1][c] - from) * (along - index));
    return `rgb(${mixed.map(Math.round)})`;
  }
  return { stops, low, high, of };
}

/** The top of a scale that a few outliers cannot flatten. */
export const nearlyHighest = (values) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)] ?? 0;

export const Legend = ({ title, scale, format }) => html`
  <div class="legend">
    <strong>${title}</strong>
    <div class="ramp" style=${{ background: `linear-gradient(90deg, ${scale.stops})` }}></div>
    <div class="row">
      <span>${format(scale.low)}</span>
      <span>${format(scale.high)}</span>
    </div>
  </div>
`;
