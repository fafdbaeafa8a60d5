// One zone: who is in it, how it has been used, and its comings and goings.

import { Button } from "../../components/buttons.js";
import { Chart, uPlot } from "../../components/chart.js";
import { Figures, PanelHead } from "../../components/content.js";
import { confirmLoss } from "../../components/dialog.js";
import { Select } from "../../components/form.js";
import { List } from "../../components/lists.js";
import { send } from "../../lib/api.js";
import { duration, moment, number } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { colour } from "../../lib/theme.js";
import { html, useMemo, useState } from "../../lib/ui.js";

export const EVERY_MS = 3000;
const PERIODS = [
  [3600, "Last hour"],
  [86_400, "Last day"],
  [604_800, "Last week"],
];
const BARS = 24;

export function ZonePanel({ zone, onEdit, onClose }) {
  const occupants = useGet(`/zones/${zone.id}/occupants`, {}, EVERY_MS).data?.occupants;
  const remove = () =>
    confirmLoss(`Delete ${zone.name}?`, "Its events are deleted with it.", "Delete", () => {
      onClose(); // First, so that nothing asks after a zone that is gone.
      return send("DELETE", `/zones/${zone.id}`);
    });
  const describe = ({ device, dwell_s }) => ({
    key: device,
    title: device,
    aside: duration(dwell_s),
  });
  return html`
    <section class="stack tight">
      <${PanelHead} title=${zone.name} onBack=${onClose}>
        ${
          may("administer") &&
          html`
            <${Button} kind="quiet" icon="pencil" label="Edit" onClick=${onEdit} />
            <${Button} kind="quiet" icon="trash" label="Delete" onClick=${remove} />
          `
        }
      <//>
      <h3>Here now</h3>
      ${
        occupants &&
        html`
          <${List}
            label="Here now"
            items=${occupants}
            describe=${describe}
            empty="Nobody."
            pageSize=${8}
          />
        `
      }
    </section>
    <${Usage} zone=${zone} />
    <${Events} zone=${zone.name} />
  `;
}

function Usage({ zone }) {
  const [seconds, setSeconds] = useState(86_400);
  const since = useMemo(() => new Date(Date.now() - seconds * 1000).toISOString(), [seconds]);
  const { data } = useGet(`/zones/${zone.id}/usage`, { since, step_s: seconds / BARS }, 30_000);
  const steps = data?.occupancy ?? [];
  const options = () => ({
    legend: { show: false },
    cursor: { show: false },
    scales: { y: { range: (_, low, high) => [0, Math.max(high, 1)] } },
    axes: [
      { grid: { show: false }, size: 42, space: 60 },
      { size: 30, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000] },
    ],
    series: [
      {},
      {
        fill: colour("zone"),
        width: 0,
        paths: uPlot.paths.bars({ size: [0.7] }),
        points: { show: false },
      },
    ],
  });
  return html`
    <section class="stack">
      <${Select}
        aria-label="Period"
        options=${PERIODS}
        value=${seconds}
        onChange=${({ target }) => setSeconds(Number(target.value))}
      />
      ${
        data &&
        html`
          <${Figures}
            of=${{ Visits: number(data.visits), "Median stay": duration(data.median_dwell_s), "Most at once": number(data.peak_occupancy) }}
          />
          <${Chart}
            label="Most devices at once"
            height=${150}
            options=${options}
            data=${[steps.map(({ time }) => Date.parse(time) / 1000), steps.map(({ peak }) => peak)]}
          />
        `
      }
    </section>
  `;
}

function happening({ type, reason, zone }) {
  if (type === "enter") return `entered ${zone}`;
  return reason === "away" ? `fell silent in ${zone}` : `left ${zone}`;
}

export function Events({ zone }) {
  const events = useGet("/events", { zone, limit: 50 }, EVERY_MS).data?.events;
  const describe = (event) => ({
    key: event.id,
    title: `${event.device} ${happening(event)}`,
    detail: moment(event.time),
    aside: event.dwell_s !== null && duration(event.dwell_s),
  });
  return html`
    <section class="stack tight">
      <h2>Recent events</h2>
      ${
        events &&
        html`
          <${List}
            label="Events"
            items=${events}
            describe=${describe}
            empty="None yet."
            pageSize=${8}
          />
        `
      }
    </section>
  `;
}
