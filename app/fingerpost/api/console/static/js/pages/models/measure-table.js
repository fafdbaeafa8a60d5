import { Card, Notice } from "../../components/content.js";
import { Table } from "../../components/lists.js";
import { heldOut, metres } from "../../lib/format.js";
import { MEASURES } from "../../lib/measures.js";
import { html } from "../../lib/ui.js";

const heading = ({ name, meaning }) => html`
  ${name}
  <p class="muted small">${meaning}</p>
`;

/** `withKnn` is the model whose kNN baseline is shown. */
export function MeasureTable({ models, withKnn }) {
  const entries = [
    ...models.map(({ name, ink, report }) => ({ name, ink, summary: report.summary })),
    ...(withKnn ? [{ name: "kNN", ink: "stale", summary: withKnn.knn }] : []),
  ];
  // Figures from different scans cannot be ranked.
  const sample = ({ split, report: { by_day, by_place } }) =>
    JSON.stringify([
      split,
      Object.keys(by_day),
      by_place.map(({ place, scans }) => [place.name, scans]),
    ]);
  // Adapting rewrites the survey's readings, which shows only in how the kNN fares on them.
  const baselines = new Set(models.flatMap(({ knn }) => (knn ? [metres(knn.mean_m, 2)] : [])));
  const alike = new Set(models.map(sample)).size === 1 && baselines.size <= 1;
  const notes = [...new Set(models.map(({ note }) => note).filter(Boolean))];
  const fullest = notes.filter(
    (note) => !notes.some((other) => other !== note && other.includes(note)),
  );
  const valuesOf = (field) =>
    entries.map(({ summary }) => summary[field]).filter((value) => value !== null);
  const column = ({ name, ink, summary }) => [
    html`
      <span class="swatch" style=${{ background: `var(--${ink})` }}></span>
      ${name}
    `,
    ({ field, format, best }) => {
      const values = valuesOf(field);
      const wins =
        alike &&
        best &&
        new Set(values.map(format)).size > 1 &&
        format(summary[field]) === format(best(...values));
      return html`<span class=${wins ? "best" : ""}>${format(summary[field])}</span>`;
    },
    "number",
  ];
  const { split, report } = models[0];
  const margin = report.spacing_m
    ? ` One margin is ${metres(report.spacing_m)}, the median distance between reference points (RPs).`
    : "";
  return html`
    <${Card}
      title="On held-out scans"
      text=${alike && `With ${heldOut(split)} kept back from training.${margin}`}
    >
      <${Table}
        label="Comparison"
        rigid
        rows=${MEASURES.filter(({ field }) => valuesOf(field).length)}
        columns=${[["Measure", heading, "prose"], ...entries.map(column)]}
      />
      ${withKnn && html`<p class="muted small">kNN (k nearest neighbours) is the usual method, here as a baseline.</p>`}
      ${
        !alike &&
        html`
          <${Notice} tone="warning">
            These were measured on different scans, or on scans that adapting has corrected, so
            compare them with care.
            ${models.map((model) => html`<p>${model.name} held out ${heldOut(model.split)}.</p>`)}
            ${withKnn && html`<p>kNN was measured on ${withKnn.name.toLowerCase()}'s scans.</p>`}
          <//>
        `
      }
      ${fullest.map((note) => html`<${Notice}>${note}<//>`)}
    <//>
  `;
}
