import { List } from "../../components/lists.js";
import { floorName, rpName } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { html } from "../../lib/ui.js";

export function SurveyNext({ layout, onSelect, everyMs }) {
  const { data, error } = useGet("/survey/next", { limit: 100 }, everyMs);
  const describe = ({ rp_id, rp, floor, reason }) => ({
    key: rp_id,
    title: rpName(rp),
    detail: reason,
    aside: layout.floors.length > 1 && floorName(floor),
  });
  return html`
    <section class="stack tight">
      <h2>Survey here next</h2>

      <${List}
        label="Survey here next"
        items=${data?.rps}
        error=${error}
        describe=${describe}
        pageSize=${5}
        onSelect=${({ rp_id }) => onSelect(layout.rpById.get(rp_id))}
        empty="No RP stands out as needing more."
      />
    </section>
  `;
}
