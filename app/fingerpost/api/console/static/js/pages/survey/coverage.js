// How many scans each RP has: in all, in one session, or facing one way.

import { Failure, Figures, Pending } from "../../components/content.js";
import { Field } from "../../components/form.js";
import { capital, count, number } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html, useState } from "../../lib/ui.js";
import { Workspace } from "../../map/floor-map.js";
import { useLayout, useSelectedRp } from "../../map/layout.js";
import { AMOUNT, nearlyHighest, ramp } from "../../map/ramp.js";
import { RpPanel } from "./captures.js";
import { NEARBY_M, sumNearby } from "./nearby.js";
import { NoSurvey } from "./no-survey.js";
import { RpValues } from "./rp-values.js";
import { Sessions } from "./sessions.js";
import { SurveyNext } from "./survey-next.js";

const EVERY_MS = 10_000; // A surveyor may be at work.
const NOTES = {
  Scans: "Those that heard Wi-Fi",
  "RPs with scans": "Reference points, where a surveyor stands",
  "Walked points": "One for each second of a walk",
};

/** Scans by RP id: of the whole survey, or of a session's `captures`. */
function countScans(rps, captures, direction) {
  const byRp = Map.groupBy(captures ?? [], ({ rp_id }) => rp_id);
  const inSurvey = (rp) => (direction ? (rp.directions[direction] ?? 0) : rp.scans);
  const inSession = (rp) =>
    (byRp.get(rp.id) ?? [])
      .filter((capture) => !direction || capture.direction === direction)
      .reduce((scans, { ids }) => scans + ids.length, 0);
  return new Map(rps.map((rp) => [rp.id, captures ? inSession(rp) : inSurvey(rp)]));
}

export default function Coverage() {
  const layout = useLayout({ rpsEveryMs: EVERY_MS });
  const [selected, select] = useSelectedRp(layout);
  const [session, setSession] = useState(null);
  const [direction, setDirection] = useState("");
  const ofSession = useGet(session && "/survey/captures", { session }, EVERY_MS);
  if (!layout.ready) return html`<${Pending} error=${layout.error} />`;
  if (!layout.rps.length) return html`<${NoSurvey} />`;

  const counts = countScans(layout.rps, ofSession.data?.captures, direction);
  const nearby = sumNearby(
    layout.here.filter((rp) => rp.walked),
    counts,
  );
  const shade = ({ id }) => (counts.get(id) ? (nearby.get(id) ?? counts.get(id)) : null);
  const stood = layout.rps.filter((rp) => !rp.walked).map(({ id }) => counts.get(id));
  const scale = ramp(
    AMOUNT,
    0,
    Math.max(1, nearlyHighest(stood), nearlyHighest([...nearby.values()])),
  );
  const describe = ({ id }) =>
    count(counts.get(id), "scan") +
    (nearby.has(id) ? ` here, and ${number(nearby.get(id))} on walks within ${NEARBY_M} m` : "");
  const map = html`
    <${RpValues}
      layout=${layout}
      value=${shade}
      describe=${describe}
      legend=${{ title: stood.length ? "Scans" : `Scans within ${NEARBY_M} m`, scale, format: number }}
      selected=${selected}
      onSelect=${select}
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
  const walked = layout.rps.filter((rp) => rp.walked).length;
  const figures = {
    Scans: number([...counts.values()].reduce((sum, scans) => sum + scans, 0)),
    "RPs with scans": stood.length
      ? `${number(stood.filter(Boolean).length)} of ${number(stood.length)}`
      : null,
    "Walked points": walked ? number(walked) : null,
  };
  return html`
    <${Workspace} map=${map}>
      <section class="stack">
        <${Figures} of=${figures} notes=${NOTES} />
        <${Failure} error=${ofSession.error} />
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
      ${may("inspect") && html`<${Sessions} chosen=${session} onChoose=${setSession} everyMs=${EVERY_MS} />`}
    <//>
  `;
}
