import { Search } from "../../components/form.js";
import { List } from "../../components/lists.js";
import { ago, capital, floorName, naturally, number, rpName } from "../../lib/format.js";
import { html, useMemo } from "../../lib/ui.js";

const MEANINGS = {
  live: "Placed within the last two minutes",
  unknown: "Its last scan gave no position",
  stale: "Silent for over two minutes",
};
const STATES = Object.keys(MEANINGS);

export const whereabouts = ({ status, rp, floor }) =>
  status === "ok"
    ? [rpName(rp), floor && floorName(floor)].filter(Boolean).join(" · ")
    : "Position unknown";

export function DeviceList({ fleet, filter, onFilter, isShown, onSelect }) {
  const names = useMemo(
    () => [...fleet.devices.keys()].sort(naturally),
    [fleet.devices.size, fleet.changes],
  );
  const nowMs = fleet.nowMs();
  const groups = { live: [], unknown: [], stale: [] };
  for (const name of names) {
    const device = fleet.devices.get(name);
    if (device) groups[device.state(nowMs)].push(device);
  }
  const shown = STATES.flatMap((state) => groups[state].filter((device) => isShown(device, state)));

  const chip = (state) => html`
    <button
      type="button"
      class="chip"
      aria-pressed=${filter[state]}
      title=${MEANINGS[state]}
      onClick=${() => onFilter({ ...filter, [state]: !filter[state] })}
    >
      <span class="dot ${state}"></span>
      ${capital(state)} ${number(groups[state].length)}
    </button>
  `;
  const describe = (device) => ({
    key: device.name,
    mark: html`<span class="dot ${device.state(nowMs)}"></span>`,
    title: device.name,
    detail: whereabouts(device.fix),
    aside: ago(nowMs - device.timeMs),
  });
  return html`
    <section class="stack">
      <${Search}
        label="Search devices"
        value=${filter.sought}
        onInput=${(sought) => onFilter({ ...filter, sought })}
      />
      <div class="row wrap">${STATES.map(chip)}</div>
      <${List}
        label="Devices"
        items=${shown}
        describe=${describe}
        onSelect=${onSelect}
        empty="No device matches."
      />
    </section>
  `;
}
