import { Button } from "../components/buttons.js";
import { Select } from "../components/form.js";
import { apiEvents, blob } from "../lib/api.js";
import { floorName, sentence } from "../lib/format.js";
import { useBlobUrl, useEventCount, useLoaded } from "../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { boxAround, cornersOf, planBox } from "./geometry.js";
import { metreGrid } from "./layers.js";
import { Stage } from "./stage.js";

const BLANK = { left: 0, bottom: 0, right: 40, top: 25 };
const lastPlan = {}; // Spares a download at each change of page.

function usePlanImage(floor) {
  const digest = floor?.plan?.digest;
  async function load() {
    if (lastPlan.digest === digest) return lastPlan.image;
    const image = await blob("GET", `/floors/${floor.id}/plan`);
    return Object.assign(lastPlan, { digest, image }).image;
  }
  return useLoaded(load, digest, useEventCount(apiEvents, "changed"));
}

/**
 * The open floor with `layers` on it. `onPoint` takes clicks, `focus` is kept in view, and
 * `draft` is `{box, image}` for a plan that is being placed.
 */
export function FloorMap({
  layout,
  layers,
  onPoint,
  focus,
  draft,
  legend,
  hint,
  floorNote,
  stageRef,
  fixedFloor,
}) {
  const { floors, floor, here, openFloor } = layout;
  const [container, own] = [useRef(), useRef()];
  const stage = stageRef ?? own;
  const [tip, setTip] = useState(null);
  const { data: stored, error } = usePlanImage(floor);
  const note = error ? `The plan did not load. ${sentence(error.message)}` : hint;
  const url = useBlobUrl(draft?.image ?? stored);
  const box = draft?.box ?? (floor?.plan && planBox(floor.plan));
  const boxKey = JSON.stringify(box);

  useLayoutEffect(() => {
    stage.current = Object.assign(new Stage(container.current), { onHover: setTip });
    return () => stage.current.close();
  }, []);
  useLayoutEffect(() => stage.current.showPlan(url, box), [url, boxKey]);
  useLayoutEffect(() => {
    const points = [...here, ...(box ? cornersOf(box) : [])];
    stage.current.fit(points.length ? boxAround(points) : BLANK);
  }, [floor?.id, boxKey]);
  useLayoutEffect(() => {
    if (focus?.x != null && focus.floor === floor?.name) stage.current.reveal(focus);
  }, [focus?.x, focus?.y, floor?.id]);
  useLayoutEffect(() => {
    Object.assign(stage.current, {
      onPoint,
      layers: [!box && metreGrid, ...layers].filter(Boolean),
    });
    stage.current.redraw();
  });

  const options = floors.map(({ name }) => [name, floorName(name) + (floorNote?.(name) ?? "")]);
  return html`
    <div class="map ${onPoint ? "aiming" : ""} ${tip ? "pointing" : ""}">
      <div
        ref=${container}
        role="application"
        aria-label="Map. Arrow keys move it, plus and minus zoom, and Enter acts on its middle."
      ></div>
      <div class="corner top-left">
        ${
          floor &&
          html`
            <${Select}
              aria-label="Floor"
              options=${options}
              value=${floor.name}
              disabled=${fixedFloor}
              onChange=${(event) => openFloor(event.target.value)}
            />
          `
        }
        ${note && html`<p class="map-hint" role="status">${note}</p>`}
      </div>
      <div class="corner top-right">
        <${Button} icon="plus" label="Zoom in" onClick=${() => stage.current.zoomBy(0.5)} />
        <${Button} icon="minus" label="Zoom out" onClick=${() => stage.current.zoomBy(-0.5)} />
        <${Button} icon="scan" label="Show the whole floor" onClick=${() => stage.current.fit()} />
      </div>
      <div class="corner bottom-right">${legend}</div>
      ${
        tip &&
        html`
          <div class="map-tip" style=${{ left: `${tip.pixel.x}px`, top: `${tip.pixel.y}px` }}>
            ${tip.text}
          </div>
        `
      }
    </div>
  `;
}

/** A panel, beside a map if there is one. */
export const Workspace = ({ map, children }) => html`
  <div class="workspace ${map ? "" : "mapless"}">
    ${map}
    <aside class="panel">${children}</aside>
  </div>
`;
