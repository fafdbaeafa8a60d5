// Each model's cumulative distribution of error. Of the kNN, a report keeps only two points.

import { Chart } from "../../components/chart.js";
import { metres } from "../../lib/format.js";
import { colour } from "../../lib/theme.js";
import { html } from "../../lib/ui.js";

const SAMPLES = 200;

/** `cdf` holds the error at each whole percentile. */
function percentWithin(cdf, distance) {
  const below = cdf.findLastIndex((error) => error <= distance);
  if (below < 0 || below === cdf.length - 1) return Math.max(below, 0);
  return below + (distance - cdf[below]) / (cdf[below + 1] - cdf[below]);
}

/** Below and right of each of the kNN's points, where a better model's curve is not. */
function labelMarks(plot, marks) {
  const { ctx: pen, bbox } = plot;
  const size = 12 * devicePixelRatio;
  pen.save();
  Object.assign(pen, {
    font: `550 ${size}px Inter`,
    fillStyle: colour("muted"),
    textAlign: "left",
    textBaseline: "top",
  });
  for (const { distance, share } of marks) {
    const lines = [`kNN: ${share}%`, `within ${metres(distance)}`];
    const rightmost = bbox.left + bbox.width - pen.measureText(lines[1]).width;
    const x = Math.min(plot.valToPos(distance, "x", true) + size / 2, rightmost);
    const y = plot.valToPos(share, "y", true) + 0.7 * size;
    lines.forEach((line, row) => pen.fillText(line, x, y + 1.2 * size * row));
  }
  pen.restore();
}

export function ErrorCurves({ models, knn }) {
  const marks = [
    { distance: knn?.median_m, share: 50 },
    { distance: knn?.p90_m, share: 90 },
  ].filter(({ distance }) => distance != null);
  const marked = marks.map(({ distance }) => distance);
  const widest =
    1.1 * Math.max(1, ...marked, ...models.map(({ report }) => report.cdf_m.at(-3) ?? 0));
  const even = Array.from({ length: SAMPLES + 1 }, (_, index) => (widest * index) / SAMPLES);
  const distances = [...new Set([...even, ...marked])].sort((a, b) => a - b);
  const data = [
    distances,
    ...models.map(({ report }) => distances.map((m) => percentWithin(report.cdf_m, m))),
    ...marks.map(({ distance, share }) => distances.map((m) => (m === distance ? share : null))),
  ];
  const value = (_, percent) => (percent == null ? "" : `${Math.round(percent)}%`);
  const options = () => ({
    scales: { x: { time: false }, y: { range: [0, 100] } },
    cursor: { y: false, drag: { x: false } },
    axes: [
      { values: (_, ticks) => ticks.map((m) => `${m} m`), size: 30 },
      { values: (_, ticks) => ticks.map((percent) => `${percent}%`), size: 48 },
    ],
    series: [
      { label: "Within", value: (_, m) => (m == null ? "" : `${metres(m)}:`) },
      ...models.map(({ name, ink }) => ({
        label: name,
        stroke: colour(ink),
        width: 2,
        value,
        points: { show: false },
      })),
      ...marks.map(() => ({
        class: "unlisted",
        stroke: colour("stale"),
        paths: () => null,
        points: { show: true, size: 9, fill: colour("stale") },
      })),
    ],
    hooks: { draw: [(plot) => labelMarks(plot, marks)] },
  });
  return html`
    <${Chart}
      label="Cumulative distribution of error"
      data=${data}
      options=${options}
      height=${440}
    />
  `;
}
