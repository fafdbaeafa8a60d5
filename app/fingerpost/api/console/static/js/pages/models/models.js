import { Button, FileButton } from "../../components/buttons.js";
import { Badge, Card, Empty, Pending, Sheet } from "../../components/content.js";
import { ask, confirmLoss } from "../../components/dialog.js";
import { Check } from "../../components/form.js";
import { Table } from "../../components/lists.js";
import { toast } from "../../components/toast.js";
import { download, get, send } from "../../lib/api.js";
import { metres, percent, when } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html, useState } from "../../lib/ui.js";
import { Decision } from "../health/decision.js";
import { Comparison, MOST_COMPARED } from "./comparison.js";
import { askToTrain, JobStatus, useNewestJob } from "./training.js";

async function upload([body]) {
  const { id } = await send("POST", "/models", { body });
  toast(`Model ${id} is stored. It serves once you activate it.`);
}

async function activate({ id }) {
  await send("POST", `/models/${id}/activate`);
  const { scheduled } = await get("/drift");
  const caveat = scheduled ? " This site adapts by itself, which may replace it: see Health." : "";
  toast(`Model ${id} is now active.${caveat}`);
}

/** Unlike a plain activation, this is recorded, and Health can roll it back. */
async function promote({ id }) {
  const { outcome, reason } = await send("POST", `/models/${id}/compare`, {
    query: { activate: true },
  });
  if (outcome !== "activated") throw new Error(reason);
  toast(`Model ${id} is now active.`);
}

/** Judges a candidate against the active model, on the scans that devices have lately sent. */
async function test(model) {
  const decision = await send("POST", `/models/${model.id}/compare`);
  const passed = decision.outcome === "passed";
  ask({
    title: `Model ${model.id} ${passed ? "passed" : "did not pass"}`,
    action: passed ? "Activate" : "Activate anyway",
    kind: passed ? "primary" : "danger",
    body: html`<${Decision} ...${decision} />`,
    onSubmit: () => (passed ? promote(model) : activate(model)),
  });
}

const remove = ({ id }) =>
  confirmLoss(`Delete model ${id}?`, "You will not be able to roll back to it.", "Delete", () =>
    send("DELETE", `/models/${id}`),
  );

const Actions = ({ model, active }) => html`
  <div class="row end">
    ${
      !model.active &&
      active &&
      html`
        <${Button} title="Against the active model, on recent scans" onClick=${() => test(model)}>
          Test
        <//>
      `
    }
    ${
      !model.active &&
      html`
        <${Button} onClick=${() => activate(model)}>
          ${model.id < active?.id ? "Roll back" : "Activate"}
        <//>
      `
    }
    <${Button}
      kind="quiet"
      icon="download"
      label="Download"
      onClick=${() => download(`fingerpost-${model.id}.model`, "GET", `/models/${model.id}/file`)}
    />
    <${Button}
      kind="quiet"
      icon="trash"
      label="Delete"
      disabled=${model.active}
      onClick=${() => remove(model)}
    />
  </div>
`;

export default function Models({ site }) {
  const { data, error } = useGet("/models", {}, 15_000);
  const job = useNewestJob();
  const [ticked, setTicked] = useState(null);
  if (!data) return html`<${Pending} error=${error} />`;
  const models = data.models.toReversed();
  const active = models.find((model) => model.active);
  const firstChoice = [active, models.find((model) => !model.active)]
    .filter(Boolean)
    .map(({ id }) => id);
  const compared = (ticked ?? firstChoice).filter((id) => models.some((model) => model.id === id));
  const toggle = ({ id }) =>
    setTicked(
      compared.includes(id)
        ? compared.filter((other) => other !== id)
        : [...compared, id].slice(-MOST_COMPARED),
    );

  const name = (model) => html`
    <div class="row">
      <${Check} checked=${compared.includes(model.id)} onChange=${() => toggle(model)}>
        <strong>Model ${model.id}</strong>
      <//>
      ${model.active && html`<${Badge} tone="good">Active<//>`}
      ${model.needs_retraining && html`<${Badge} tone="warning">Survey changed<//>`}
    </div>
  `;
  const columns = [
    ["Model", name],
    ["Recipe", (model) => model.recipe],
    ["Made", (model) => when(model.created)],
    ["Mean error", (model) => metres(model.held_out_error_m, 2), "number"],
    ["kNN's", (model) => metres(model.knn_error_m, 2), "number"],
    ["Right RP", (model) => percent(model.held_out_right_rp), "number"],
    may("administer") && [
      "Actions",
      (model) => html`<${Actions} model=${model} active=${active} />`,
      "actions",
    ],
  ].filter(Boolean);
  const actions =
    may("administer") &&
    html`
      <div class="row">
        <${FileButton} onFiles=${upload}>Upload<//>
        <${Button}
          kind="primary"
          icon="play"
          disabled=${job?.state === "running" || !site.survey_scans}
          onClick=${() => askToTrain(site)}
        >
          Train
        <//>
      </div>
    `;
  return html`
    <${Sheet}>
      <${JobStatus} job=${job} />
      <${Card}
        title="This site's models"
        text=${models.length > 1 && "Tick up to three to compare them."}
        actions=${actions}
      >
        ${
          models.length
            ? html`<${Table} label="Models" rows=${models} columns=${columns} pageSize=${8} />`
            : html`
                <${Empty}
                  icon="layers"
                  title="No model yet"
                  text=${site.survey_scans ? "Train one on the survey. The first starts serving as soon as it is ready." : "Survey the site first, or upload a model that was trained elsewhere."}
                />
              `
        }
      <//>
      ${compared.length > 0 && html`<${Comparison} ids=${compared.toSorted((a, b) => a - b)} />`}
    <//>
  `;
}
