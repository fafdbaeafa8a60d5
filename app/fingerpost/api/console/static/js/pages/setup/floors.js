// The floor's plan and RPs. One tool at a time has the map and the panel.

import { Button, FileButton } from "../../components/buttons.js";
import { Empty, Facts, Pending } from "../../components/content.js";
import { ask, confirmLoss } from "../../components/dialog.js";
import { Field } from "../../components/form.js";
import { send } from "../../lib/api.js";
import { floorName, metres } from "../../lib/format.js";
import { adjust, link } from "../../lib/route.js";
import { html, useState } from "../../lib/ui.js";
import { planBox } from "../../map/geometry.js";
import { useLayout } from "../../map/layout.js";
import { GridTool } from "./grid-tool.js";
import { PlanFit } from "./plan-fit.js";
import { PlanTool, readPlanFile } from "./plan-tool.js";
import { RpTool } from "./rp-tool.js";

const addFloor = () =>
  ask({
    title: "Add a floor",
    action: "Add",
    body: html`
      <${Field}
        label="Name"
        name="name"
        required
        placeholder="1"
        hint="If you will import scans, use the name that their file gives this floor."
      />
    `,
    onSubmit: async (json) => adjust({ floor: (await send("POST", "/floors", { json })).name }),
  });

const deleteFloor = (floor) =>
  confirmLoss(
    `Delete ${floorName(floor.name)}?`,
    "Its plan and its zones are deleted with it.",
    "Delete",
    () => send("DELETE", `/floors/${floor.id}`),
  );

export default function Floors() {
  const layout = useLayout();
  const [tool, setTool] = useState(null);
  if (!layout.ready) return html`<${Pending} error=${layout.error} />`;
  const { floor, rps } = layout;
  const done = () => setTool(null);
  if (!floor && !rps.length) {
    return html`
      <${Empty}
        icon="map"
        title="Start with a floor"
        text="Then upload its plan and place the points to survey. An imported survey brings its own floors and points."
      >
        <div class="row">
          <${Button} kind="primary" icon="plus" onClick=${addFloor}>Add a floor<//>
          <a class="button" href=${link("survey/import")}>Import a survey</a>
        </div>
      <//>
    `;
  }
  if (tool === "grid") return html`<${GridTool} layout=${layout} onDone=${done} />`;
  if (tool) return html`<${PlanTool} layout=${layout} picture=${tool} onDone=${done} />`;
  return html`
    <${RpTool} layout=${layout} onGrid=${() => setTool("grid")}>
      <${FloorSection} layout=${layout} onPlan=${setTool} />
    <//>
  `;
}

function FloorSection({ layout: { floor, rps, here }, onPlan }) {
  if (!floor)
    return html`<section><${Button} icon="plus" onClick=${addFloor}>Add a floor<//></section>`;
  const box = floor.plan && planBox(floor.plan);
  const size = box && `${(box.right - box.left).toFixed(1)} × ${metres(box.top - box.bottom)}`;
  return html`
    <section class="stack">
      <header class="row">
        <h2 class="grow">${floorName(floor.name)}</h2>
        ${
          !rps.some((rp) => rp.floor === floor.name) &&
          html`
            <${Button}
              kind="quiet"
              icon="trash"
              label="Delete this floor"
              onClick=${() => deleteFloor(floor)}
            />
          `
        }
        <${Button} kind="quiet" icon="plus" onClick=${addFloor}>Add a floor<//>
      </header>
      ${
        box
          ? html`
              <${Facts} of=${{ Plan: size }} />
              <${PlanFit} box=${box} rps=${here}>Correct it with Set scale.<//>
            `
          : html`
              <p class="muted small">
                A plan makes it easier to place points and to read positions.
              </p>
            `
      }
      <div class="row wrap">
        <${FileButton}
          kind=${box ? "" : "primary"}
          accept=".png,.jpg,.jpeg,.webp,.gif,.bmp"
          onFiles=${async ([file]) => onPlan(await readPlanFile(file))}
        >
          ${box ? "Replace plan" : "Upload a plan"}
        <//>
        ${box && html`<${Button} icon="ruler" onClick=${() => onPlan(floor.plan)}>Set scale<//>`}
      </div>
    </section>
  `;
}
