// Scaling and placing a plan. Nothing is stored until it is saved.

import { Notice, PanelHead } from "../../components/content.js";
import { Field, Form } from "../../components/form.js";
import { toast } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { colour } from "../../lib/theme.js";
import { html, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { boxAround, distance, planBox } from "../../map/geometry.js";
import { rpLayer, sketchLayer } from "../../map/layers.js";
import { PlanFit } from "./plan-fit.js";

const toMillimetre = (metres) => Math.round(metres * 1000) / 1000;

export async function readPlanFile(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(
      "A plan must be a PNG, JPEG, WebP, GIF or BMP image. Export a PDF or SVG as PNG.",
    );
  });
  const picture = { image: file, width_px: bitmap.width, height_px: bitmap.height };
  bitmap.close();
  return picture;
}

/** Where the floor's plan is, or else a guess that covers its RPs. */
function firstPlacement({ floor, here }) {
  const box = floor.plan ? planBox(floor.plan) : here.length > 1 && boxAround(here);
  const { left, bottom, right } = box || { left: 0, bottom: 0, right: 50 };
  const [width_m, origin_x, origin_y] = [right - left || 50, left, bottom].map(toMillimetre);
  return { width_m, origin_x, origin_y };
}

/** `picture` is the image's size in pixels, with the `image` itself if it is a new one. */
export function PlanTool({ layout, picture, onDone }) {
  const { floor, here } = layout;
  const [placement, setPlacement] = useState(() => firstPlacement(layout));
  const [scaled, setScaled] = useState(Boolean(floor.plan));
  const [marks, setMarks] = useState([]); // In widths of the plan from its corner, to move with it.
  const [measurements, setMeasurements] = useState(0);
  const { width_m, origin_x, origin_y } = placement;
  const points = marks.map(({ x, y }) => ({
    x: origin_x + x * width_m,
    y: origin_y + y * width_m,
  }));

  function mark({ x, y }) {
    const next = { x: (x - origin_x) / width_m, y: (y - origin_y) / width_m };
    setMarks(marks.length === 1 && distance(marks[0], next) ? [marks[0], next] : [next]);
  }

  function measure({ length, x, y }) {
    const width = length / distance(...marks);
    setPlacement({
      width_m: toMillimetre(width),
      origin_x: x == null ? origin_x : toMillimetre(x - marks[0].x * width),
      origin_y: y == null ? origin_y : toMillimetre(y - marks[0].y * width),
    });
    setScaled(true);
    setMeasurements(measurements + 1);
  }

  function typed({ target }) {
    if (!target.validity.valid) return;
    setPlacement({ ...placement, [target.name]: target.valueAsNumber });
    if (target.name === "width_m") setScaled(true);
  }

  async function save() {
    const path = `/floors/${floor.id}/plan`;
    if (picture.image) await send("PUT", path, { query: placement, body: picture.image });
    else await send("PATCH", path, { json: placement });
    toast("The plan is saved.");
    onDone();
  }

  const box = planBox({ ...picture, ...placement, metres_per_pixel: width_m / picture.width_px });
  const layers = [rpLayer(here, { fill: () => colour("accent") }), sketchLayer(points)];
  const hint = ["Click one end of a distance that you know.", "Now click its other end."][
    marks.length
  ];
  const map = html`
    <${FloorMap}
      layout=${layout}
      layers=${layers}
      onPoint=${mark}
      hint=${hint}
      draft=${{ box, image: picture.image }}
      fixedFloor
    />
  `;
  return html`
    <${Workspace} map=${map}>
      <section class="stack">
        <${PanelHead} title="Set the scale" onBack=${onDone} />
        ${
          marks.length < 2
            ? html`
                <p class="muted small">
                  Click two points far apart, such as the ends of a corridor, and give the distance
                  between them.
                </p>
              `
            : html`<${Distance}
                withPosition=${here.length > 0}
                first=${!measurements}
                onSubmit=${measure}
              />`
        }
      </section>
      <section>
        <${Form}
          key=${measurements}
          action="Save plan"
          onSubmit=${save}
          onCancel=${onDone}
          onInput=${typed}
        >
          <${Field}
            label="Width of the whole image (m)"
            name="width_m"
            type="number"
            min="0.01"
            max="100000"
            required
            initial=${scaled ? width_m : undefined}
            placeholder="Measure it above, or type it"
          />
          <div class="columns">
            <${Field}
              label="Left edge's x"
              name="origin_x"
              type="number"
              required
              initial=${origin_x}
            />
            <${Field}
              label="Bottom edge's y"
              name="origin_y"
              type="number"
              required
              initial=${origin_y}
            />
          </div>
          ${scaled && html`<${PlanFit} box=${box} rps=${here}>Check its width and edges.<//>`}
          ${
            here.length > 0 &&
            html`<${Notice}>RPs keep their coordinates. Line the plan up with them.<//>`
          }
        <//>
      </section>
    <//>
  `;
}

/** `withPosition` also asks where the first mark is, which lines the plan up with existing RPs. */
function Distance({ withPosition, first, onSubmit }) {
  const coordinate = (axis) => html`
    <${Field} label="First point's ${axis}" name=${axis} type="number" placeholder="If known" />
  `;
  return html`
    <${Form} action="Apply" kind=${first ? "primary" : ""} onSubmit=${onSubmit}>
      <${Field}
        label="Distance between the points (m)"
        name="length"
        type="number"
        min="0.01"
        required
      />
      ${withPosition && html`<div class="columns">${["x", "y"].map(coordinate)}</div>`}
    <//>
  `;
}
