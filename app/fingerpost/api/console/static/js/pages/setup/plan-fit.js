import { Notice } from "../../components/content.js";
import { count, number } from "../../lib/format.js";
import { html } from "../../lib/ui.js";
import { boxAround, holds } from "../../map/geometry.js";

const SLACK_M = 0.5; // An RP against an outer wall may be just past the image's edge.

/** Warns of the floor's RPs that a plan covering `box` leaves out. */
export function PlanFit({ box, rps, children }) {
  const missed = rps.filter((rp) => !holds(box, rp, SLACK_M)).length;
  if (!missed) return null;
  const { left, right, bottom, top } = boxAround(rps);
  const span = (from, to) => `${from.toFixed(1)} to ${to.toFixed(1)}`;
  return html`
    <${Notice} tone="warning">
      <p>
        <strong>The plan misses ${number(missed)} of ${count(rps.length, "RP")}.</strong>
      </p>
      <p>
        ${`This floor's RPs span x ${span(left, right)} and y ${span(bottom, top)}. `}${children}
      </p>
    <//>
  `;
}
