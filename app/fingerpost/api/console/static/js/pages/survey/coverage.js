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
import { NoSurvey } from "./no-survey.js";
import { RpValues } from "./rp-values.js";
import { Sessions } from "./sessions.js";
import { SurveyNext } from "./survey-next.js";

const EVERY_MS = 10_000; // A surveyor may be at work.
const NOTES = { "RPs with scans": "Reference points, where a surveyor stands" };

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
  const values = [...counts.values()];
  const scale = ramp(AMOUNT, 0, Math.max(1, nearlyHighest(values)));
  const map = html`
    <${RpValues}
      layout=${layout}
      value=${(rp) => counts.get(rp.id) || null}
      describe=${(rp) => count(counts.get(rp.id), "scan")}
      legend=${{ title: "Scans", scale, format: number }}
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
  const figures = {
    Scans: number(values.reduce((sum, scans) => sum + scans, 0)),
    "RPs with scans": `${number(values.filter(Boolean).length)} of ${number(values.length)}`,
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
