// Captures that look mislabelled.

import { Button } from "../../components/buttons.js";
import { Empty, Pending } from "../../components/content.js";
import { List } from "../../components/lists.js";
import { count, floorName, number, rpName } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { colour } from "../../lib/theme.js";
import { html, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { rpLayer, sketchLayer } from "../../map/layers.js";
import { useLayout } from "../../map/layout.js";
import { origin, relabel, remove } from "./captures.js";
import { NoSurvey } from "./no-survey.js";

export default function Review() {
  const layout = useLayout();
  const { data, error } = useGet("/survey/suspects");
  const [chosenId, setChosenId] = useState(null);
  if (!layout.ready || !data) return html`<${Pending} error=${layout.error ?? error} />`;
  if (!layout.rps.some((rp) => rp.scans)) return html`<${NoSurvey} />`;
  const suspects = data.suspects
    .map((each) => ({
      ...each,
      id: each.ids[0],
      at: layout.rpById.get(each.rp_id),
      like: layout.rpById.get(each.resembles_rp_id),
    }))
    .filter(({ at, like }) => at && like);
  if (!suspects.length) {
    return html`
      <${Empty}
        icon="circle-check"
        title="Nothing looks mislabelled"
        text="Scans are listed here if they sound unlike their own RP and those beside it, and much like another."
      />
    `;
  }

  const chosen =
    suspects.find(({ id }) => id === chosenId) ??
    suspects.find(({ at }) => at.floor === layout.floor?.name) ??
    suspects[0];
  const doubted = new Set(suspects.map(({ rp_id }) => rp_id));
  const ends = [chosen.at, chosen.like].filter((rp) => layout.here.includes(rp));
  const layers = [
    rpLayer(layout.here, {
      fill: (rp) => (doubted.has(rp.id) ? colour("warning") : null),
      selectedId: chosen.rp_id,
      select: (rp) => setChosenId(suspects.find(({ at }) => at === rp)?.id ?? chosenId),
    }),
    sketchLayer(
      ends.filter((rp) => rp === chosen.like),
      { line: ends },
    ),
  ];
  const named = (rp) =>
    rpName(rp.name) + (chosen.at.floor === chosen.like.floor ? "" : ` (${floorName(rp.floor)})`);
  const describe = (each) => ({
    key: each.id,
    title: `${rpName(each.at.name)} sounds like ${rpName(each.like.name)}`,
    detail: origin(each),
    aside: count(each.ids.length, "scan"),
    current: each === chosen,
  });
  function choose({ id, at }) {
    setChosenId(id);
    layout.openFloor(at.floor);
  }
  return html`
    <${Workspace}
      map=${!layout.roomsOnly && html`<${FloorMap} layout=${layout} layers=${layers} focus=${chosen.at} />`}
    >
      <section class="stack">
        <h2>Taken at ${named(chosen.at)}?</h2>
        <p class="muted">
          This capture of ${count(chosen.ids.length, "scan")} sounds ${Math.round(chosen.ratio)}
          times more like ${named(chosen.like)} than like anything else taken at or beside
          ${named(chosen.at)}.
        </p>
        ${
          may("administer") &&
          html`
            <div class="row">
              <${Button}
                kind="primary"
                icon="tag"
                onClick=${() => relabel(chosen, layout.rps, chosen.like)}
              >
                Relabel
              <//>
              <${Button} kind="danger" icon="trash" onClick=${() => remove(chosen)}>Delete<//>
            </div>
          `
        }
      </section>
      <section class="stack tight">
        <h2>
          To review
          <span class="count">${number(suspects.length)}</span>
        </h2>
        <${List}
          label="Captures to review"
          items=${suspects}
          describe=${describe}
          onSelect=${choose}
        />
      </section>
    <//>
  `;
}
