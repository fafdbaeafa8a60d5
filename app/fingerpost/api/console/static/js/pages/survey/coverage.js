// How many scans each RP has: in all, in one session, or facing one way.

import { Button } from "../../components/buttons.js";
import { Figures, Pending } from "../../components/content.js";
import { confirmLoss } from "../../components/dialog.js";
import { Field } from "../../components/form.js";
import { List } from "../../components/lists.js";
import { send } from "../../lib/api.js";
import { capital, count, day, number, rpName } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html, useMemo, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { rpLayer } from "../../map/layers.js";
import { useLayout } from "../../map/layout.js";
import { AMOUNT, Legend, nearlyHighest, ramp } from "../../map/ramp.js";
import { RpPanel } from "./captures.js";
import { NoSurvey, SurveyNext, useSelectedRp } from "./shared.js";

const EVERY_MS = 10_000; // A surveyor may be at work.

function useCounts(rps, session, direction) {
  const captures = useGet(session && "/survey/captures", { session }).data?.captures;
  return useMemo(() => {
    if (!session)
      return new Map(
        rps.map((rp) => [rp.id, direction ? (rp.directions[direction] ?? 0) : rp.scans]),
      );
    const counts = new Map(rps.map((rp) => [rp.id, 0]));
    for (const { rp_id, direction: faced, ids } of captures ?? []) {
      if (!direction || faced === direction) counts.set(rp_id, counts.get(rp_id) + ids.length);
    }
    return counts;
  }, [rps, captures, session, direction]);
}

export default function Coverage() {
  const layout = useLayout(EVERY_MS);
  const [selected, select] = useSelectedRp(layout);
  const [session, setSession] = useState(null);
  const [direction, setDirection] = useState("");
  const counts = useCounts(layout.rps, session, direction);
  if (!layout.ready) return html`<${Pending} error=${layout.error} />`;
  if (!layout.rps.length) return html`<${NoSurvey} />`;

  const values = [...counts.values()];
  const scale = ramp(AMOUNT, 0, Math.max(1, nearlyHighest(values)));
  const layer = rpLayer(layout.here, {
    fill: (rp) => scale.of(counts.get(rp.id) || null),
    tip: (rp) => count(counts.get(rp.id), "scan"),
    selectedId: selected?.id,
    select,
  });
  const map = layout.roomsOnly
    ? html`
        <div class="sheet">
          <${List}
            label="Rooms"
            items=${layout.rps}
            onSelect=${select}
            describe=${(rp) => ({ key: rp.id, title: rpName(rp.name), aside: count(counts.get(rp.id), "scan") })}
          />
        </div>
      `
    : html`
        <${FloorMap}
          layout=${layout}
          layers=${[layer]}
          focus=${selected}
          legend=${html`<${Legend} title="Scans" scale=${scale} format=${number} />`}
        />
      `;
  if (selected) {
    return html`
      <${Workspace} map=${map}>
        <${RpPanel} rp=${selected} layout=${layout} onClose=${() => select(null)} />
      <//>
    `;
  }

  const ways = [...new Set(layout.rps.flatMap((rp) => Object.keys(rp.directions)))].sort();
  const figures = {
    Scans: number(values.reduce((sum, scans) => sum + scans, 0)),
    "RPs with scans": `${number(values.filter(Boolean).length)} of ${number(values.length)}`,
  };
  return html`
    <${Workspace} map=${map}>
      <section class="stack">
        <${Figures} of=${figures} />
        ${
          ways.length > 0 &&
          html`
            <${Field}
              label="Facing"
              value=${direction}
              options=${[["", "Any direction"], ...ways.map((way) => [way, capital(way)])]}
              onChange=${(event) => setDirection(event.target.value)}
            />
          `
        }
      </section>
      <${SurveyNext} layout=${layout} onSelect=${select} everyMs=${EVERY_MS} />
      ${may("inspect") && html`<${Sessions} chosen=${session} onChoose=${setSession} />`}
    <//>
  `;
}

function Sessions({ chosen, onChoose }) {
  const sessions = useGet("/survey/sessions", {}, EVERY_MS).data?.sessions.filter(
    ({ name }) => name,
  );
  if (!sessions?.length) return null;
  const describe = ({ name, rps, scans, first }) => ({
    key: name,
    title: name,
    detail: [count(rps, "RP"), first && day(first)].filter(Boolean).join(" · "),
    aside: count(scans, "scan"),
    current: name === chosen,
  });
  const remove = () =>
    confirmLoss(
      `Delete the session ${chosen}?`,
      "All its scans leave the survey for good.",
      "Delete",
      () =>
        send("POST", "/survey/delete", { json: { session: chosen } }).then(() => onChoose(null)),
    );
  return html`
    <section class="stack tight">
      <header class="row">
        <h2 class="grow">Sessions</h2>
        ${
          chosen &&
          html`
            <button type="button" class="link small" onClick=${() => onChoose(null)}>
              Show all
            </button>
          `
        }
      </header>
      <${List}
        label="Sessions"
        items=${sessions.toReversed()}
        describe=${describe}
        pageSize=${10}
        onSelect=${({ name }) => onChoose(name === chosen ? null : name)}
      />
      ${
        chosen &&
        may("administer") &&
        html`<${Button} kind="danger" icon="trash" onClick=${remove}>Delete this session<//>`
      }
    </section>
  `;
}
