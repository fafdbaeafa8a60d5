// Models side by side, on the scans that each kept back from training.

import { Card, Notice, Pending } from "../../components/content.js";
import { apiEvents, get } from "../../lib/api.js";
import { useEventCount, useLoaded } from "../../lib/hooks.js";
import { html } from "../../lib/ui.js";
import { ErrorMap, errorScale, mostMeasuredFloor } from "../../map/error-map.js";
import { useLayout } from "../../map/layout.js";
import { ErrorCurves } from "./error-curves.js";
import { MeasureTable } from "./measure-table.js";

const INKS = ["accent", "selected", "zone"];
export const MOST_COMPARED = INKS.length;

export function Comparison({ ids }) {
  const load = (signal) =>
    Promise.all(
      ids.map(async (id) => ({ id, ...(await get(`/models/${id}/report`, {}, signal)) })),
    );
  const { data, error } = useLoaded(load, ids.join(), useEventCount(apiEvents, "changed"));
  const first = data?.find(({ held_out }) => held_out)?.held_out.report;
  const layout = useLayout({ likeliestFloor: mostMeasuredFloor(first) });
  if (!data || !layout.ready) return html`<${Pending} error=${error ?? layout.error} />`;
  const unmeasured = data
    .filter(({ held_out }) => !held_out)
    .map(
      ({ id }) => html`
        <${Notice}>
          Model ${id} carries no held-out figures. Measure it with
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
      <${MeasureTable} models=${models} withKnn=${withKnn} />
      ${
        located.length > 0 &&
        html`
          <${Card}
            title="Error distribution"
            text="The share of scans placed within each distance. Higher is better."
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
