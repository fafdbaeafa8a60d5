import { Button, FileButton } from "../../components/buttons.js";
import { Badge, Card, Empty, Pending, Sheet } from "../../components/content.js";
import { Check } from "../../components/form.js";
import { Table } from "../../components/lists.js";
import { toast } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { metres, percent, when } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html, useState } from "../../lib/ui.js";
import { Comparison, MOST_COMPARED } from "./comparison.js";
import { JobStatus, useNewestJob } from "./jobs.js";
import { ModelActions } from "./model-actions.js";
import { askToTrain } from "./training.js";

async function upload([body]) {
  const { id } = await send("POST", "/models", { body });
  toast(`Model ${id} is stored. It serves once you activate it.`);
}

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
    ["Made", (model) => when(model.created), "prose"],
    ["Mean error", (model) => metres(model.held_out_error_m, 2), "number"],
    ["kNN's mean error", (model) => metres(model.knn_error_m, 2), "number"],
    ["Right RP", (model) => percent(model.held_out_right_rp, 1), "number"],
    may("administer") && [
      "Actions",
      (model) => html`<${ModelActions} model=${model} active=${active} />`,
      "actions",
    ],
  ].filter(Boolean);
  const actions = html`
    <${FileButton} onFiles=${upload}>Upload<//>
    <${Button}
      kind="primary"
      icon="play"
      disabled=${job?.state === "running" || !site.survey_scans}
      onClick=${() => askToTrain(site)}
      >Train<//
    >
  `;
  return html`
    <${Sheet}>
      <${JobStatus} job=${job} />
      <${Card}
        title="This site's models"
        text=${models.length > 0 && "Measured on survey scans kept back from training, as explained below. Tick up to three to compare."}
        actions=${may("administer") && actions}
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
