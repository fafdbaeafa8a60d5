// Starting a training job.

import { ask } from "../../components/dialog.js";
import { Check, Field } from "../../components/form.js";
import { send } from "../../lib/api.js";
import { html } from "../../lib/ui.js";

const RECIPES = [
  ["default", "Default (recommended)"],
  ["paper", "The paper's network and augmentation"],
  ["murn", "The paper's network, with its older MURN augmentation"],
];

export const askToTrain = (site) =>
  ask({
    title: "Train a model",
    action: "Start training",
    text: "It runs on the server, so you can leave this page.",
    body: html`
      <${Field} label="Recipe" name="recipe" options=${RECIPES} />
      ${site.active_model && html`<${Check} name="activate">Activate it when it is ready<//>`}
      <details>
        <summary>Advanced</summary>
        <div class="stack">
          <div class="columns">
            <${Field} label="Seed" name="seed" type="number" step="1" min="0" placeholder="0" />
            <${Field}
              label="Steps"
              name="steps"
              type="number"
              step="1"
              min="1"
              placeholder="Automatic"
            />
            <${Field}
              label="Columns"
              name="columns"
              type="number"
              step="1"
              min="16"
              placeholder="Automatic"
            />
          </div>
          ${site.active_model && html`<${Check} name="forget">Forget what adapting has learnt<//>`}
        </div>
      </details>
    `,
    onSubmit: (values) => {
      const given = Object.entries(values).filter(([, value]) => value);
      return send("POST", "/training", { json: Object.fromEntries(given) });
    },
  });
