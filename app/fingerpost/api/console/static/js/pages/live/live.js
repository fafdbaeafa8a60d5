import { Empty, Pending } from "../../components/content.js";
import { matches, number, sentence } from "../../lib/format.js";
import { useGet, useInterval } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { followStream } from "../../lib/stream.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { bearingsLayer } from "../../map/layers.js";
import { useLayout } from "../../map/layout.js";
import { zoneLayer } from "../../map/zone-layer.js";
import { Checklist } from "../../shell/next-step.js";
import { DeviceList } from "./device-list.js";
import { DevicePanel } from "./device-panel.js";
import { fleetLayer } from "./fleet-layer.js";
import { Fleet } from "./fleet.js";
import { Replay, replayLayer } from "./replay.js";
import { Rooms } from "./rooms.js";

function useFleet(onFixes) {
  const fleet = useMemo(() => new Fleet(), []);
  const [link, setLink] = useState({ up: false, everUp: false });
  useLayoutEffect(() => {
    const stop = new AbortController();
    const take = ({ fixes }) => {
      fleet.take(fixes);
      onFixes();
    };
    const handlers = {
      start: () => fleet.beginSnapshot(),
      snapshot: take,
      fixes: take,
      ready({ time }) {
        fleet.endSnapshot();
        fleet.setClock(time);
        setLink({ up: true, everUp: true });
      },
      drop: (error) => setLink((old) => ({ ...old, up: false, error })),
    };
    followStream(handlers, stop.signal);
    return () => stop.abort();
  }, []);
  return [fleet, link];
}

export default function Live({ site }) {
  const layout = useLayout();
  const zones = useGet("/zones").data?.zones ?? [];
  const stage = useRef();
  const [fleet, link] = useFleet(() => stage.current?.redraw());
  const [, setTick] = useState(0);
  useInterval(() => setTick((tick) => tick + 1), 1000);
  const [filter, setFilter] = useState({ sought: "", live: true, unknown: true, stale: true });
  const [selectedName, setSelectedName] = useState(null);
  const [replay, setReplay] = useState(null); // `{fixes, index}` while history is shown.

  const selected = fleet.devices.get(selectedName);
  const followed = replay ? replay.fixes[replay.index] : selected?.placed;
  useEffect(() => void layout.openFloor(followed?.floor), [followed?.floor, selectedName]);
  if (!layout.ready || !link.everUp)
    return html`<${Pending} error=${layout.error ?? link.error} />`;

  const floor = layout.floor?.name;
  const select = (device) => setSelectedName(device?.name ?? null);
  const isShown = (device, state) =>
    filter[state] && (!filter.sought || matches(device.name, filter.sought));
  const layer = replay
    ? replayLayer(replay, floor)
    : fleetLayer(fleet, { floor, isShown, selected, select });
  const map = layout.roomsOnly
    ? html`<${Rooms} rooms=${layout.rps} fleet=${fleet} isShown=${isShown} onSelect=${select} />`
    : html`
        <${FloorMap}
          layout=${layout}
          layers=${[bearingsLayer(layout), zoneLayer(zones, layout), layer]}
          focus=${followed}
          stageRef=${stage}
          floorNote=${liveCounts(fleet, layout.floors)}
          hint=${link.up ? null : `${sentence(link.error?.code ? link.error.message : "Connection lost.")} Reconnecting…`}
        />
      `;

  let panel = html`
    <${DeviceList}
      fleet=${fleet}
      filter=${filter}
      onFilter=${setFilter}
      isShown=${isShown}
      onSelect=${select}
    />
  `;
  if (selected) {
    panel = html`
      <${DevicePanel} fleet=${fleet} device=${selected} onClose=${() => select(null)}>
        <${Replay} key=${selected.name} device=${selected} onFrame=${setReplay} />
      <//>
    `;
  } else if (may("inspect") && (!fleet.devices.size || site.active_model === null)) {
    panel = html`
      <${Checklist} site=${site} />
      ${fleet.devices.size > 0 && panel}
    `;
  } else if (!fleet.devices.size) {
    panel = html`
      <${Empty} icon="smartphone" title="No devices yet" text="Each appears with its first scan." />
    `;
  }
  return html`<${Workspace} map=${map}>${panel}<//>`;
}

/** Words for the floor menu, so that nobody has to open each floor to find the devices. */
function liveCounts(fleet, floors) {
  if (floors.length < 2) return null;
  const [counts, nowMs] = [new Map(), fleet.nowMs()];
  for (const device of fleet.devices.values()) {
    const { floor } = device.fix;
    if (device.state(nowMs) === "live") counts.set(floor, (counts.get(floor) ?? 0) + 1);
  }
  return (floor) => (counts.has(floor) ? ` · ${number(counts.get(floor))} live` : "");
}
