// Laying RPs in a grid, or in a line along a corridor.

import { PanelHead } from "../../components/content.js";
import { Field, Form } from "../../components/form.js";
import { toast } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { count, number } from "../../lib/format.js";
import { colour } from "../../lib/theme.js";
import { html, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { boxAround, distance, toCentimetre } from "../../map/geometry.js";
import { rpLayer, sketchLayer } from "../../map/layers.js";

const MOST_AT_ONCE = 2000;

/** Evenly spaced values, centred between two ends. */
function along(low, high, step) {
  const gaps = Math.min(Math.floor((high - low) / step), MOST_AT_ONCE);
  const first = (low + high - gaps * step) / 2;
  return Array.from({ length: gaps + 1 }, (_, index) => toCentimetre(first + index * step));
}

/** Leaves out points that would crowd an existing RP. Null if there would be too many. */
function gridIn({ left, bottom, right, top }, step, existing) {
  const [xs, ys] = [along(left, right, step), along(bottom, top, step)];
  if (xs.length * ys.length > MOST_AT_ONCE) return null;
  const points = ys.flatMap((y) => xs.map((x) => ({ x, y })));
  return points.filter((point) => existing.every((rp) => distance(rp, point) > step / 2));
}

export function GridTool({ layout, onDone }) {
  const [corners, setCorners] = useState([]);
  const [step, setStep] = useState(3);
  const box = corners.length === 2 && boxAround(corners);
  const points = box ? gridIn(box, step, layout.here) : [];

  async function add() {
    if (!points) throw new Error(`That is over ${number(MOST_AT_ONCE)} points. Widen the spacing.`);
    if (!points.length) throw new Error("Click two corners of an area that has no RPs yet.");
    const rps = points.map((point) => ({ ...point, floor: layout.floor.name }));
    await send("POST", "/rps", { json: { rps } });
    toast(`Added ${count(rps.length, "RP")}.`);
    onDone();
  }

  const [a, b] = corners;
  const line = b ? [a, { x: a.x, y: b.y }, b, { x: b.x, y: a.y }] : [];
  const layers = [
    rpLayer(layout.here, { fill: () => colour("accent") }),
    sketchLayer(b ? (points ?? []) : corners, { line, closed: true, radius: 4 }),
  ];
  const map = html`
    <${FloorMap}
      layout=${layout}
      layers=${layers}
      fixedFloor
      hint=${["Click one corner of the area.", "Now click the opposite corner."][corners.length]}
      onPoint=${(point) => setCorners(corners.length === 1 ? [a, point] : [point])}
    />
  `;
  return html`
    <${Workspace} map=${map}>
      <section class="stack">
        <${PanelHead} title="Lay a grid" onBack=${onDone} />
        <p class="muted small">
          Mark a room by two corners. A narrow area, such as a corridor, gets one line of points.
        </p>
        <${Form}
          action=${points?.length ? `Add ${count(points.length, "RP")}` : "Add RPs"}
          onSubmit=${add}
          onCancel=${onDone}
        >
          <${Field}
            label="Spacing (m)"
            type="number"
            min="0.2"
            required
            initial=${step}
            onInput=${({ target }) => target.validity.valid && setStep(target.valueAsNumber)}
          />
        <//>
      </section>
    <//>
  `;
}
