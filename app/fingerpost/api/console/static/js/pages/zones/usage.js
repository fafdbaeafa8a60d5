import { Chart, uPlot } from "../../components/chart.js";
import { Failure, Figures } from "../../components/content.js";
import { Select } from "../../components/form.js";
import { duration, number } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { colour } from "../../lib/theme.js";
import { html, useState } from "../../lib/ui.js";

const PERIODS = [
  [3600, "Last hour"],
  [86_400, "Last day"],
  [604_800, "Last week"],
];
const BARS = 24;

export function Usage({ zone }) {
  const [seconds, setSeconds] = useState(86_400);
  // The period moves on a whole bar at a time.
  const stepMs = (1000 * seconds) / BARS;
  const since = new Date((Math.floor(Date.now() / stepMs) + 1 - BARS) * stepMs).toISOString();
  const { data, error } = useGet(
    `/zones/${zone.id}/usage`,
    { since, step_s: seconds / BARS },
    30_000,
  );
  const steps = data?.occupancy ?? [];
  const options = () => ({
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { range: (_, first, last) => [first - stepMs / 2000, last + stepMs / 2000] },
      y: { range: (_, low, high) => [0, Math.max(high, 1)] },
    },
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
      <${Failure} error=${error} />
      ${
        data &&
        html`
          <${Figures}
            of=${{ Visits: number(data.visits), "Median stay": duration(data.median_dwell_s), "Most at once": number(data.peak_occupancy) }}
          />
          <h3>Most devices at once</h3>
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
