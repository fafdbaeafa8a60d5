// A device's history on a time slider.

import { Button } from "../../components/buttons.js";
import { Failure, Notice, Pending } from "../../components/content.js";
import { Check, Field } from "../../components/form.js";
import { get } from "../../lib/api.js";
import { count, moment, number } from "../../lib/format.js";
import { useInterval, useLoaded } from "../../lib/hooks.js";
import { colour } from "../../lib/theme.js";
import { html, useLayoutEffect, useState } from "../../lib/ui.js";
import { trace } from "../../map/paint.js";
import { whereabouts } from "./device-list.js";
import { drawHeading, drawMarker, drawRadius, drawTrail } from "./fleet-layer.js";

const PERIODS = [
  [15, "15 minutes"],
  [60, "1 hour"],
  [480, "8 hours"],
  [1440, "24 hours"],
  [10_080, "7 days"],
];
const MOST_FIXES = 50_000;
const STEP_MS = 100;
const LONGEST_PLAY_STEPS = 300;

async function history(device, { untilMs, minutes }, smooth, signal) {
  const [since, until] = [untilMs - minutes * 60_000, untilMs].map((ms) =>
    new Date(ms).toISOString(),
  );
  let [fixes, cursor] = [[], null];
  do {
    const query = { device, since, until, smooth, cursor, limit: 10_000 };
    const page = await get("/history", query, signal);
    [fixes, cursor] = [fixes.concat(page.fixes), page.next];
  } while (cursor && fixes.length < MOST_FIXES);
  const timesMs = fixes.map((fix) => Date.parse(fix.time));
  return { fixes, timesMs, smoothed: smooth, cutShort: Boolean(cursor) };
}

/** As a datetime-local field wants it. */
const localTime = (ms) =>
  new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export function Replay({ device, onFrame }) {
  const [period, setPeriod] = useState(null);
  const [smooth, setSmooth] = useState(true);
  const load = (signal) => history(device.name, period, smooth, signal);
  const { data, error } = useLoaded(load, period, smooth); // The player keeps its place.
  if (!period) {
    const begin = () =>
      setPeriod({ minutes: 60, untilMs: Math.ceil((device.timeMs + 1) / 60_000) * 60_000 });
    return html`
      <section><${Button} icon="rotate-ccw-clock" onClick=${begin}>Replay its history<//></section>
    `;
  }
  const setUntil = ({ target }) =>
    target.value && setPeriod({ ...period, untilMs: new Date(target.value).getTime() });
  return html`
    <section class="stack">
      <div class="row">
        <h2 class="grow">Replay</h2>
        <${Button} onClick=${() => setPeriod(null)}>Back to live<//>
      </div>
      <${data ? Failure : Pending} error=${error} />
      ${data?.fixes.length === 0 && html`<${Notice}>It sent no scans in this period.<//>`}
      ${data?.fixes.length > 0 && html`<${Player} ...${data} onFrame=${onFrame} />`}
      <${Check} checked=${smooth} onChange=${({ target }) => setSmooth(target.checked)}>
        Smooth the path
      <//>
      <${Field}
        label="Period"
        options=${PERIODS}
        value=${period.minutes}
        onChange=${({ target }) => setPeriod({ ...period, minutes: Number(target.value) })}
      />
      <${Field}
        label="Ending at"
        type="datetime-local"
        initial=${localTime(period.untilMs)}
        onChange=${setUntil}
      />
    </section>
  `;
}

function Player({ fixes, timesMs, smoothed, cutShort, onFrame }) {
  const last = fixes.length - 1;
  const [wanted, setIndex] = useState(0);
  const index = Math.min(wanted, last); // A reload may bring fewer fixes.
  const [playing, setPlaying] = useState(false);
  useLayoutEffect(() => onFrame({ fixes, index }), [fixes, index]);
  useLayoutEffect(() => () => onFrame(null), []);
  // Playing and the arrow keys go from fix to fix, so that a night without scans takes no time.
  const step = (by) => setIndex(Math.max(0, Math.min(index + by, last)));
  useInterval(
    () => (index < last ? step(Math.ceil(last / LONGEST_PLAY_STEPS)) : setPlaying(false)),
    playing && STEP_MS,
  );
  function toggle() {
    if (index === last) setIndex(0);
    setPlaying(!playing);
  }
  function press(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  }
  const seek = ({ target }) => setIndex(timesMs.findLastIndex((ms) => ms <= target.valueAsNumber));
  return html`
    <div class="row">
      <${Button}
        kind="primary"
        icon=${playing ? "pause" : "play"}
        label=${playing ? "Pause" : "Play"}
        onClick=${toggle}
      />
      <input
        type="range"
        aria-label="Time"
        aria-valuetext=${moment(timesMs[index])}
        min=${timesMs[0]}
        max=${timesMs[last]}
        value=${timesMs[index]}
        onInput=${seek}
        onKeyDown=${press}
      />
    </div>
    <div>
      <strong>${moment(timesMs[index])}</strong>
      <p class="muted small">
        ${whereabouts(fixes[index])} · ${number(index + 1)} of ${count(fixes.length, "scan")}
      </p>
      <p class="muted small">
        ${
          smoothed
            ? "Smoothed: later scans improve each position."
            : "As logged: the positions given at the time."
        }
      </p>
    </div>
    ${
      cutShort &&
      html`
        <${Notice} tone="warning">
          These are the period's first scans. Shorten it to see the rest.
        <//>
      `
    }
  `;
}

export const replayLayer = ({ fixes, index }, floor) => ({
  draw(scene) {
    const ink = colour("selected");
    const onFloor = (fix) => fix.x !== null && fix.floor === floor;
    const stride = Math.ceil(fixes.length / 2000);
    trace(
      scene,
      fixes.filter((fix, at) => at % stride === 0 && onFloor(fix)),
    );
    Object.assign(scene.pen, { strokeStyle: `${ink}40`, lineWidth: 1.5 });
    scene.pen.stroke();
    const fix = fixes[index];
    if (!onFloor(fix)) return;
    drawRadius(scene, fix, ink);
    drawTrail(scene, fixes.slice(Math.max(0, index - 15), index + 1).filter(onFloor), ink);
    drawHeading(scene, fix, ink);
    drawMarker(scene, fix, ink, fix.device);
  },
});
