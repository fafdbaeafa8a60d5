// Watching the site train or adapt.

import { Card, Notice } from "../../components/content.js";
import { toast } from "../../components/toast.js";
import { announceChange } from "../../lib/api.js";
import { capital, duration, percent, when } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { html, useEffect, useRef, useState } from "../../lib/ui.js";

/** The newest job. When it ends, every view reloads. */
export function useNewestJob() {
  const [running, setRunning] = useState(false);
  const { data } = useGet("/training", {}, running ? 700 : 5000);
  const job = data?.jobs[0];
  const loadedBefore = useRef(false);
  useEffect(() => {
    // A brief job may start and end between two polls, and so never be seen running.
    if (loadedBefore.current && job?.state === "done") {
      toast(job.reason ?? `Model ${job.model} is ready.`);
      announceChange();
    }
    loadedBefore.current = Boolean(data);
    setRunning(job?.state === "running");
  }, [Boolean(data), job?.id, job?.state]);
  return job;
}

export function JobStatus({ job }) {
  const title = job?.recipe === "adapt" ? "Adapting" : "Training";
  if (job?.state === "failed") {
    return html`
      <${Notice} tone="danger" text=${job.reason}>
        <p><strong>${title} failed. It began ${when(job.started)}.</strong></p>
      <//>
    `;
  }
  if (job?.state !== "running") return null;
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
