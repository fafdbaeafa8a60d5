// In place of a map, on a site whose rooms have no coordinates.

import { Badge, Card } from "../../components/content.js";
import { List } from "../../components/lists.js";
import { html } from "../../lib/ui.js";

export function Rooms({ rooms, fleet, isShown, onSelect }) {
  const nowMs = fleet.nowMs();
  const shown = [...fleet.devices.values()].filter((device) =>
    isShown(device, device.state(nowMs)),
  );
  const byRoom = Map.groupBy(shown, (device) => device.fix.rp);
  const describe = (device) => ({
    key: device.name,
    title: device.name,
    mark: html`<span class="dot ${device.state(nowMs)}"></span>`,
  });
  const card = ({ id, name }) => {
    const inside = byRoom.get(name) ?? [];
    const total = html`<${Badge} tone=${inside.length ? "good" : ""}>${inside.length}<//>`;
    return html`
      <${Card} key=${id} title=${name} actions=${total}>
        <${List}
          label=${name}
          items=${inside}
          describe=${describe}
          onSelect=${onSelect}
          empty="Nobody"
          pageSize=${8}
        />
      <//>
    `;
  };
  return html`<div class="rooms">${rooms.map(card)}</div>`;
}
