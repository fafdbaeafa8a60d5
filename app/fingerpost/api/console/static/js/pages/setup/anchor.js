// Tying the site's metres to latitude and longitude.

import { Button } from "../../components/buttons.js";
import { Empty, Facts, Notice, Pending } from "../../components/content.js";
import { confirmLoss } from "../../components/dialog.js";
import { Field, Form } from "../../components/form.js";
import { send } from "../../lib/api.js";
import { position } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { html, useState } from "../../lib/ui.js";
import { FloorMap, Workspace } from "../../map/floor-map.js";
import { rounded } from "../../map/geometry.js";
import { rpLayer, sketchLayer } from "../../map/layers.js";
import { useLayout } from "../../map/layout.js";

const ORDINALS = ["First", "Second"];

/** As a map's "copy coordinates" gives them. */
function degrees(text) {
  const [, latitude, longitude] =
    text.match(/^\s*(-?\d+(?:\.\d+)?)\s*[,; ]\s*(-?\d+(?:\.\d+)?)\s*$/) ?? [];
  if (!latitude) throw new Error("Give a latitude and a longitude, such as 41.45351, -8.28902.");
  return { latitude: Number(latitude), longitude: Number(longitude) };
}

const remove = () =>
  confirmLoss(
    "Remove the anchor?",
    "Fixes will no longer carry a latitude and longitude.",
    "Remove",
    () => send("DELETE", "/anchor"),
  );

export default function Anchor() {
  const layout = useLayout();
  const { data, error } = useGet("/anchor");
  const [marks, setMarks] = useState([]);
  if (!layout.ready || !data) return html`<${Pending} error=${layout.error ?? error} />`;
  const { anchor } = data;
  if (!anchor && !layout.floors.length) {
    return html`
      <${Empty}
        icon="map-pin"
        title="Nothing to anchor yet"
        text="Once the site has a floor, two points on it give every position a latitude and longitude."
      />
    `;
  }

  const mark = (point) => setMarks([...(marks.length === 1 ? marks : []), rounded(point)]);
  async function save(typed) {
    const points = marks.map((point, index) => ({ ...point, ...degrees(typed[ORDINALS[index]]) }));
    await send("PUT", "/anchor", { json: { points } });
    setMarks([]);
  }
  const layers = [rpLayer(layout.here, { fill: () => null }), sketchLayer(marks)];
  const hint = ["Click a point that you can find on a map.", "Now click another, far from it."][
    marks.length
  ];
  return html`
    <${Workspace}
      map=${html`<${FloorMap} layout=${layout} layers=${layers} onPoint=${mark} hint=${hint} />`}
    >
      <section class="stack">
        <h2>Anchor the site on Earth</h2>
        <p class="muted small">
          Mark two points, such as the building's corners, and give the latitude and longitude of
          each. Every position then comes with its own.
        </p>
        ${
          marks.length === 2 &&
          html`
            <${Form} action="Anchor" onSubmit=${save} onCancel=${() => setMarks([])}>
              ${marks.map(
                (point, index) => html`
                  <${Field}
                    label="${ORDINALS[index]} point's latitude, longitude"
                    name=${ORDINALS[index]}
                    required
                    placeholder="41.45351, -8.28902"
                    hint="At ${position(point)} on the site."
                  />
                `,
              )}
            <//>
          `
        }
      </section>
      ${
        anchor &&
        html`
          <section class="stack">
            <${Notice} tone="good">This site is anchored.<//>
            <${Facts}
              of=${{
                [`The point ${position(anchor)}`]: `${anchor.latitude.toFixed(6)}, ${anchor.longitude.toFixed(6)}`,
                "x axis": `${anchor.turn_deg.toFixed(1)}° anticlockwise from east`,
                "One metre of the site": `${anchor.scale.toFixed(3)} m on the ground`,
              }}
            />
            <${Button} kind="danger" onClick=${remove}>Remove the anchor<//>
          </section>
        `
      }
    <//>
  `;
}
