// What the survey's tabs have in common.

import { Empty } from "../../components/content.js";
import { List } from "../../components/lists.js";
import { floorName, rpName } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { link } from "../../lib/route.js";
import { may } from "../../lib/session.js";
import { html, useState } from "../../lib/ui.js";

export const NoSurvey = () => html`
  <${Empty}
    icon="footprints"
    title="No survey yet"
    text="Scan at each reference point with a surveyor's phone, or import scans that you already have."
  >
    ${
      may("administer") &&
      html`
        <div class="row">
          <a class="button primary" href=${link("setup/phones")}>Pair a phone</a>
          <a class="button" href=${link("survey/import")}>Import a file</a>
        </div>
      `
    }
  <//>
`;

/** The selected RP, and a way to select one that also opens its floor. */
export function useSelectedRp(layout) {
  const [id, setId] = useState(null);
  function select(rp) {
    setId(rp?.id ?? null);
    layout.openFloor(rp?.floor);
  }
  return [layout.rpById.get(id), select];
}

export function SurveyNext({ layout, onSelect, everyMs }) {
  const suggestions = useGet("/survey/next", { limit: 100 }, everyMs).data?.rps;
  const describe = ({ rp_id, rp, floor, reason }) => ({
    key: rp_id,
    title: rpName(rp),
    detail: reason,
    aside: layout.floors.length > 1 && floorName(floor),
  });
  return html`
    <section class="stack tight">
      <h2>Survey here next</h2>
      ${
        suggestions &&
        html`
          <${List}
            label="Survey here next"
            items=${suggestions}
            describe=${describe}
            pageSize=${5}
            onSelect=${({ rp_id }) => onSelect(layout.rpById.get(rp_id))}
            empty="No point stands out as needing more."
          />
        `
      }
    </section>
  `;
}
