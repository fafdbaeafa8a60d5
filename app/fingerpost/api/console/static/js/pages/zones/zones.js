import { Button } from "../../components/buttons.js";
import { Badge, Empty, Pending } from "../../components/content.js";
import { List } from "../../components/lists.js";
import { count, floorName } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { boxAround, middleOf, polygonPoints } from "../../map/geometry.js";
import { bearingsLayer } from "../../map/layers.js";
import { useLayout } from "../../map/layout.js";
import { zoneLayer } from "../../map/zone-layer.js";
import { Events, ZONES_EVERY_MS } from "./events.js";
import { misplacement } from "./misplacement.js";
import { ZoneEditor } from "./zone-editor.js";
import { ZonePanel } from "./zone-panel.js";

export default function Zones() {
  const layout = useLayout();
  const { data, error } = useGet("/zones", {}, ZONES_EVERY_MS);
  const [selectedId, setSelectedId] = useState(null);
  const [draft, setDraft] = useState(null);
  if (!layout.ready || !data) return html`<${Pending} error=${layout.error ?? error} />`;
  const { zones } = data;
  if (draft) {
    const others = zones.filter(({ id }) => id !== draft.id);
    return html`
      <${ZoneEditor}
        zone=${draft}
        others=${others}
        layout=${layout}
        onDone=${() => setDraft(null)}
      />
    `;
  }

  const selected = zones.find(({ id }) => id === selectedId);
  const floorOf = (zone) =>
    zone.floor ?? layout.rps.find((rp) => zone.rps.includes(rp.name))?.floor;
  function select(zone) {
    setSelectedId(zone.id);
    layout.openFloor(floorOf(zone));
  }
  function edit() {
    layout.openFloor(floorOf(selected));
    setDraft(selected);
  }
  const cornersIn = (zone) => polygonPoints(zone.polygon ?? []);
  const warningFor = (zone) =>
    misplacement(
      cornersIn(zone),
      layout.floors.find(({ name }) => name === zone.floor),
      layout.rps,
    );
  const focus = selected?.polygon && {
    ...middleOf(boxAround(cornersIn(selected))),
    floor: selected.floor,
  };
  const layers = [bearingsLayer(layout), zoneLayer(zones, layout, { selectedId, select })];
  const map =
    !layout.roomsOnly && html`<${FloorMap} layout=${layout} layers=${layers} focus=${focus} />`;
  if (selected) {
    return html`
      <${Workspace} map=${map}>
        <${ZonePanel}
          zone=${selected}
          warning=${warningFor(selected)}
          onEdit=${edit}
          onClose=${() => setSelectedId(null)}
        />
      <//>
    `;
  }

  const describe = (zone) => ({
    key: zone.id,
    title: zone.name,
    detail: zone.polygon ? floorName(zone.floor) : count(zone.rps.length, "RP"),
    aside:
      warningFor(zone) && !zone.occupancy
        ? html`<${Badge} tone="warning">Off the map<//>`
        : html`<${Badge} tone=${zone.occupancy ? "good" : ""}>${zone.occupancy} here<//>`,
  });
  const ways =
    may("administer") &&
    html`
      <div class="columns">
        <${Button}
          kind="primary"
          icon="pentagon"
          disabled=${!layout.floor || layout.roomsOnly}
          onClick=${() => setDraft({ polygon: [] })}
        >
          Draw a zone
        <//>
        <${Button}
          icon="map-pin"
          disabled=${!layout.rps.length}
          onClick=${() => setDraft({ rps: [] })}
        >
          Group RPs
        <//>
      </div>
    `;
  return html`
    <${Workspace} map=${map}>
      ${
        zones.length
          ? html`
              <section class="stack">
                ${ways}
                <${List} label="Zones" items=${zones} describe=${describe} onSelect=${select} />
              </section>
              <${Events} />
            `
          : html`
              <section>
                <${Empty}
                  icon="pentagon"
                  title="No zones yet"
                  text="A zone tells you who is in a place, and when they come and go."
                />
                ${ways}
              </section>
            `
      }
    <//>
  `;
}
