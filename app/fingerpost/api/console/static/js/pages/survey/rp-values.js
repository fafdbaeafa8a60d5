import { List } from "../../components/lists.js";
import { rpName } from "../../lib/format.js";
import { html } from "../../lib/ui.js";
import { FloorMap } from "../../map/floor-map.js";
import { rpLayer } from "../../map/layers.js";
import { Legend } from "../../map/ramp.js";

/** One value at each RP: as colours on the floor or, where the RPs are rooms, as a list. */
export function RpValues({ layout, value, describe, legend, selected, onSelect }) {
  if (layout.roomsOnly) {
    const row = (rp) => ({ key: rp.id, title: rpName(rp.name), aside: describe(rp) });
    return html`
      <div class="sheet">
        <${List} label="Rooms" items=${layout.rps} describe=${row} onSelect=${onSelect} />
      </div>
    `;
  }
  const layer = rpLayer(layout.here, {
    fill: (rp) => legend.scale.of(value(rp)),
    tip: describe,
    selectedId: selected?.id,
    select: onSelect,
  });
  return html`
    <${FloorMap}
      layout=${layout}
      layers=${[layer]}
      focus=${selected}
      legend=${html`<${Legend} ...${legend} />`}
    />
  `;
}
