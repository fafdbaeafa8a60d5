// Models side by side, on the scans that each kept back from training.

import { Card, Notice, Pending } from "../../components/content.js";
import { Table } from "../../components/lists.js";
import { get } from "../../lib/api.js";
import { heldOut, metres, number, percent } from "../../lib/format.js";
import { useLoaded } from "../../lib/hooks.js";
import { html } from "../../lib/ui.js";
import { ErrorMap, errorScale } from "../../map/error-map.js";
import { useLayout } from "../../map/layout.js";
import { ErrorCurves } from "./error-curves.js";

const INKS = ["accent", "selected", "zone"];
export const MOST_COMPARED = INKS.length;

const inMetres = (value) => metres(value, 2);
const share = (value) => percent(value, 1);
// The name, the summary's field, its format, and which value is best.
const MEASURES = [
  ["Mean error", "mean_m", inMetres, Math.min],
  ["Median error", "median_m", inMetres, Math.min],
  ["90% within", "p90_m", inMetres, Math.min],
  ["Right RP (zero margin)", "zero_margin", share, Math.max],
  ["Within one margin", "one_margin", share, Math.max],
  ["Within two margins", "two_margin", share, Math.max],
  ["Right floor", "floor_hit_rate", share],
  ["Inside the 90% radius", "inside_radius", share],
  ["Refused", "refused", share],
  ["Scans", "scans", number],
];

export function Comparison({ ids }) {
  const layout = useLayout();
  const load = (signal) =>
    Promise.all(
      ids.map(async (id) => ({ id, ...(await get(`/models/${id}/report`, {}, signal)) })),
    );
  const { data, error } = useLoaded(load, ids.join());
  if (!data || !layout.ready) return html`<${Pending} error=${error ?? layout.error} />`;
  const unmeasured = data
    .filter(({ held_out }) => !held_out)
    .map(
      ({ id }) => html`
        <${Notice}>
          Model ${id} carries no held-out figures. Measure it with${" "}
          <code>fingerpost evaluate</code>
        <//>
      `,
    );
  const models = data
    .filter(({ held_out }) => held_out)
    .map((model, index) => ({
      ...model,
      ...model.held_out,
      name: `Model ${model.id}`,
      ink: INKS[index],
    }));
  if (!models.length) return unmeasured;

  const located = models.filter(({ report }) => report.cdf_m.length);
  const scale = errorScale(located.map(({ report }) => report));
  const withKnn = models.findLast(({ knn }) => knn);
  return html`
    ${unmeasured}
    <div class="tiles">
      <${Measures} models=${models} withKnn=${withKnn} />
      ${
        located.length > 0 &&
        html`
          <${Card}
            title="Error distribution"
            text="The share of scans located within each distance."
          >
            <${ErrorCurves} models=${located} knn=${withKnn?.knn} />
          <//>
        `
      }
    </div>
    <div class="tiles">
      ${located.map(
        (model) => html`
          <${Card} key=${model.id} title="Where ${model.name.toLowerCase()} errs">
            <${ErrorMap} layout=${layout} report=${model} scale=${scale} />
          <//>
        `,
      )}
    </div>
  `;
}

function Measures({ models, withKnn }) {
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
  const alike = new Set(models.map(sample)).size === 1;
  const valuesOf = (field) =>
    entries.map(({ summary }) => summary[field]).filter((value) => value !== null);
  const column = ({ name, ink, summary }) => [
    html`
      <span class="swatch" style=${{ background: `var(--${ink})` }}></span>
      ${name}
    `,
    ([, field, format, best]) => {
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
  const margin = report.spacing_m ? ` One margin is ${metres(report.spacing_m)}.` : "";
  return html`
    <${Card}
      title="On held-out scans"
      text=${alike && `With ${heldOut(split)} kept back from training.${margin}`}
    >
      <${Table}
        label="Comparison"
        rigid
        rows=${MEASURES.filter(([, field]) => valuesOf(field).length)}
        columns=${[["Measure", ([name]) => name], ...entries.map(column)]}
      />
      ${
        !alike &&
        html`
          <${Notice} tone="warning">
            These were measured on different scans, so compare them with care.
            ${models.map((model) => html`<p>${model.name}: ${heldOut(model.split)}.</p>`)}
            ${withKnn && html`<p>kNN: as ${withKnn.name.toLowerCase()}.</p>`}
          <//>
        `
      }
      ${[...new Set(models.map(({ note }) => note))]
        .filter(Boolean)
        .map((note) => html`<${Notice}>${note}<//>`)}
    <//>
  `;
}
