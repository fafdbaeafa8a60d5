// Drawing a zone as a polygon, or choosing its RPs.

import { Button } from "../../components/buttons.js";
import { Notice, PanelHead } from "../../components/content.js";
import { Field, Form } from "../../components/form.js";
import { Icon } from "../../components/icon.js";
import { RpList } from "../../components/rp-list.js";
import { send } from "../../lib/api.js";
import { count } from "../../lib/format.js";
import { colour } from "../../lib/theme.js";
import { html, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { polygonPoints, toCentimetre } from "../../map/geometry.js";
import { rpLayer, sketchLayer } from "../../map/layers.js";
import { nearest } from "../../map/paint.js";
import { zoneLayer } from "../../map/zone-layer.js";
import { misplacement } from "./misplacement.js";

export function ZoneEditor({ zone, others, layout, onDone }) {
  const drawn = Boolean(zone.polygon);
  const [corners, setCorners] = useState(() => polygonPoints(zone.polygon ?? []));
  const [members, setMembers] = useState(() => new Set(zone.rps));
  const toggle = ({ name }) => setMembers(members.symmetricDifference(new Set([name])));

  async function save(settings) {
    const polygon = corners.map(({ x, y }) => [x, y].map(toCentimetre));
    const json = {
      ...settings,
      ...(drawn ? { polygon, floor: layout.floor.name } : { rps: [...members] }),
    };
    await (zone.id ? send("PUT", `/zones/${zone.id}`, { json }) : send("POST", "/zones", { json }));
    onDone();
  }

  const outline = {
    ...sketchLayer(corners, { closed: true }),
    pick: (scene, pixel) => nearest(scene, pixel, corners),
    movable: () => true,
    move(corner, point) {
      Object.assign(corner, point);
      setCorners([...corners]);
    },
  };
  const points = rpLayer(layout.here, {
    fill: (rp) => (members.has(rp.name) ? colour("selected") : null),
    select: toggle,
  });
  const describe = ({ name }) => ({
    current: members.has(name),
    aside: members.has(name) && html`<${Icon} name="check" />`,
  });
  const warning = misplacement(corners, layout.floor, layout.rps);
  const map = html`
    <${FloorMap}
      layout=${layout}
      fixedFloor=${drawn}
      layers=${[zoneLayer(others, layout), points, drawn && outline]}
      onPoint=${drawn ? (point) => setCorners([...corners, point]) : null}
      hint=${drawn ? "Click each corner in turn. Drag one to move it." : "Click the RPs that belong to it."}
    />
  `;
  return html`
    <${Workspace} map=${!layout.roomsOnly && map}>
      <section class="stack">
        <${PanelHead} title=${zone.name ?? "New zone"} onBack=${onDone}>
          ${
            drawn &&
            html`
              <${Button}
                kind="quiet"
                icon="undo-2"
                disabled=${!corners.length}
                onClick=${() => setCorners(corners.slice(0, -1))}
              >
                Undo
              <//>
            `
          }
        <//>
        <${Form}
          action="Save zone"
          onSubmit=${save}
          onCancel=${onDone}
          extra=${html`
            <span class="muted small">
              ${drawn ? count(corners.length, "corner") : count(members.size, "RP")}
            </span>
          `}
        >
          <${Field} label="Name" name="name" required initial=${zone.name} />
          <div class="columns">
            <${Field}
              label="Hold (s)"
              name="hold_s"
              type="number"
              min="0"
              required
              initial=${zone.hold_s ?? 5}
              hint="A device must stay in, or out, this long to count."
            />
            <${Field}
              label="Away after (s)"
              name="away_s"
              type="number"
              min="1"
              required
              initial=${zone.away_s ?? 300}
              hint="A silence this long ends a visit."
            />
          </div>
          ${warning && html`<${Notice} tone="warning">${warning}<//>`}
        <//>
      </section>
      ${!drawn && html`<section class="stack"><${RpList} rps=${layout.rps} describe=${describe} onSelect=${toggle} /></section>`}
    <//>
  `;
}
