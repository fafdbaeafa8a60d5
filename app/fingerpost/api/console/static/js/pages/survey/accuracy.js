// Where the active model is weak.

import { Empty, Figures, Notice, Pending } from "../../components/content.js";
import { List } from "../../components/lists.js";
import { floorName, heldOut, metres, percent, rpName } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { MEASURES } from "../../lib/measures.js";
import { link } from "../../lib/route.js";
import { html } from "../../lib/ui.js";
import { ErrorMap, errorScale, mostMeasuredFloor, placesOf } from "../../map/error-map.js";
import { Workspace } from "../../map/floor-map.js";
import { useLayout, useSelectedRp } from "../../map/layout.js";
import { RpPanel } from "./captures.js";
import { SurveyNext } from "./survey-next.js";

const HEADLINES = MEASURES.filter(({ field }) =>
  ["mean_m", "p90_m", "zero_margin"].includes(field),
);

export default function Accuracy({ site }) {
  const { data: report, error } = useGet(
    site.active_model && `/models/${site.active_model}/report`,
  );
  const layout = useLayout({ likeliestFloor: mostMeasuredFloor(report?.held_out?.report) });
  const [selected, select] = useSelectedRp(layout);
  if (!site.active_model || report?.held_out === null) {
    return html`
      <${Empty}
        icon="target"
        title="Nothing has been measured yet"
        text="Training keeps part of the survey back, and measures the error at each reference point on it."
      >
        <a class="button primary" href=${link("models")}>Go to models</a>
      <//>
    `;
  }
  if (!layout.ready || !report) return html`<${Pending} error=${layout.error ?? error} />`;

  const { report: measured, split, note } = report.held_out;
  const places = placesOf(report).sort((a, b) => b.mean_m - a.mean_m || a.right_rp - b.right_rp);
  const describe = ({ id, name, floor, mean_m, right_rp }) => ({
    key: id,
    title: rpName(name),
    detail: layout.floors.length > 1 && floorName(floor),
    aside: mean_m === null ? `${percent(right_rp)} right` : metres(mean_m),
  });
  const worst = html`
    <${List}
      label="Least accurate"
      items=${places}
      describe=${describe}
      onSelect=${select}
      pageSize=${layout.roomsOnly ? 40 : 8}
    />
  `;
  const map = layout.roomsOnly
    ? html`<div class="sheet">${worst}</div>`
    : html`
        <${ErrorMap}
          layout=${layout}
          report=${report}
          scale=${errorScale([measured])}
          selected=${selected}
          onSelect=${select}
        />
      `;
  if (selected) {
    const own = places.find(({ id }) => id === selected.id);
    const facts = {
      "Held-out error": metres(own?.mean_m),
      "Right RP": percent(own?.right_rp),
    };
    return html`
      <${Workspace} map=${map}>
        <${RpPanel} rp=${selected} layout=${layout} facts=${facts} onClose=${() => select(null)} />
      <//>
    `;
  }
  const shown = HEADLINES.filter(({ field }) => measured.summary[field] !== null);
  const byName = (tell) =>
    Object.fromEntries(shown.map((measure) => [measure.name, tell(measure)]));
  return html`
    <${Workspace} map=${map}>
      <section class="stack">
        <${Figures}
          of=${byName(({ field, format }) => format(measured.summary[field]))}
          notes=${byName(({ meaning }) => meaning)}
        />
        <p class="muted small">
          Model ${site.active_model}, measured with ${heldOut(split)} kept back from training.
        </p>
        ${note && html`<${Notice}>${note}<//>`}
      </section>
      <${SurveyNext} layout=${layout} onSelect=${select} />
      ${
        !layout.roomsOnly &&
        html`
          <section class="stack tight">
            <h2>Least accurate</h2>
            ${worst}
          </section>
        `
      }
    <//>
  `;
}
