// The places where a new survey would help most.

import { Card, Failure } from "../../components/content.js";
import { List } from "../../components/lists.js";
import { floorName, percent, rpName } from "../../lib/format.js";
import { colour } from "../../lib/theme.js";
import { html, useState } from "../../lib/ui.js";
import { FloorMap } from "../../map/floor-map.js";
import { rpLayer } from "../../map/layers.js";
import { useLayout } from "../../map/layout.js";

export function Resurvey({ places }) {
  const layout = useLayout({ likeliestFloor: places[0].floor });
  const [chosen, setChosen] = useState(null);
  if (!layout.ready) return html`<${Failure} error=${layout.error} />`;
  const selected = layout.here.find((rp) => rp.name === chosen);
  const layer = rpLayer(layout.here, {
    fill: (rp) => (places.some((place) => place.rp === rp.name) ? colour("warning") : null),
    selectedId: selected?.id,
    select: (rp) => setChosen(rp.name),
  });
  const describe = ({ rp, floor, changed_share }) => ({
    key: rp,
    title: rpName(rp),
    detail: layout.floors.length > 1 && floorName(floor),
    aside: `${percent(changed_share)} changed`,
    current: rp === chosen,
  });
  function choose({ rp, floor }) {
    setChosen(rp);
    layout.openFloor(floor);
  }
  return html`
    <${Card}
      title="Survey these again first"
      text="Much of their signal has changed, and they are spread over the site."
    >
      <div class="beside">
        ${
          !layout.roomsOnly &&
          html`<${FloorMap} layout=${layout} layers=${[layer]} focus=${selected} />`
        }
        <div>
          <${List}
            label="Places to survey again"
            items=${places}
            describe=${describe}
            onSelect=${choose}
          />
        </div>
      </div>
    <//>
  `;
}
