// Starting a training job, and watching it.

import { Card, Notice } from "../../components/content.js";
import { ask } from "../../components/dialog.js";
import { Check, Field } from "../../components/form.js";
import { toast } from "../../components/toast.js";
import { announceChange, send } from "../../lib/api.js";
import { capital, duration, percent, sentence, when } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { html, useEffect, useState } from "../../lib/ui.js";

const RECIPES = [
  ["default", "Default (recommended)"],
  ["paper", "The paper's network and augmentation"],
  ["murn", "The paper's network, with its older MURN augmentation"],
];

export const askToTrain = (site) =>
  ask({
    title: "Train a model",
    action: "Start training",
    body: html`
      <p class="muted">It runs on the server, so you can leave this page.</p>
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

/** The newest job. When it ends, every view reloads. */
export function useNewestJob() {
  const [watched, setWatched] = useState(null);
  const job = useGet("/training", {}, watched ? 700 : 5000).data?.jobs[0];
  useEffect(() => {
    if (job?.id === watched && job.state === "done") {
      toast(sentence(job.reason ?? `Model ${job.model} is ready.`));
      announceChange();
    }
    setWatched(job?.state === "running" ? job.id : null);
  }, [job?.id, job?.state]);
  return job;
}

export function JobStatus({ job }) {
  if (job?.state === "failed") {
    return html`
      <${Notice} tone="danger">
        <p><strong>The job of ${when(job.started)} failed.</strong></p>
        <p>${sentence(job.reason)}</p>
      <//>
    `;
  }
  if (job?.state !== "running") return null;
  const title = job.recipe === "adapt" ? "Adapting" : "Training";
  const left = job.seconds_left === null ? "" : ` · about ${duration(job.seconds_left)} left`;
  return html`
    <${Card}
      title=${title}
      text=${capital(job.stage)}
      actions=${html`<span class="muted">${percent(job.progress)}${left}</span>`}
    >
      <progress aria-label=${title} value=${job.progress}></progress>
    <//>
  `;
}
