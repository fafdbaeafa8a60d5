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

export function ErrorCurves({ models, knn }) {
  const marks = new Map(
    knn?.p90_m == null
      ? []
      : [
          [knn.median_m, 50],
          [knn.p90_m, 90],
        ],
  );
  const widest =
    1.1 * Math.max(1, ...marks.keys(), ...models.map(({ report }) => report.cdf_m.at(-3) ?? 0));
  const even = Array.from({ length: SAMPLES + 1 }, (_, index) => (widest * index) / SAMPLES);
  const distances = [...new Set([...even, ...marks.keys()])].sort((a, b) => a - b);
  const data = [
    distances,
    ...models.map(({ report }) => distances.map((m) => percentWithin(report.cdf_m, m))),
    ...(marks.size ? [distances.map((m) => marks.get(m) ?? null)] : []),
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
      { label: " ", value: (_, m) => (m == null ? "" : `Within ${metres(m)}:`) },
      ...models.map(({ name, ink }) => ({
        label: name,
        stroke: colour(ink),
        width: 2,
        value,
        points: { show: false },
      })),
      ...(marks.size
        ? [
            {
              label: "kNN",
              stroke: colour("stale"),
              value,
              paths: () => null,
              points: { show: true, size: 9, fill: colour("stale") },
            },
          ]
        : []),
    ],
  });
  return html`
    <${Chart}
      label="Cumulative distribution of error"
      data=${data}
      options=${options}
      height=${350}
    />
  `;
}
