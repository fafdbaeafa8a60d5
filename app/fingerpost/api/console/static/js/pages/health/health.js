// Whether the radio map still matches the building, and what to do if it does not.

import { Button } from "../../components/buttons.js";
import { Card, Empty, Figures, Notice, Pending, Sheet } from "../../components/content.js";
import { Check } from "../../components/form.js";
import { reportFailure } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { count, number, percent, when } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { JobStatus, useNewestJob } from "../models/jobs.js";
import { ChangedAps } from "./changed-aps.js";
import { Decisions } from "./decisions.js";
import { Resurvey } from "./resurvey.js";

const VERDICTS = {
  unknown: ["Not known yet", ""],
  healthy: ["The map is healthy", "good"],
  drifted: ["The map has drifted", "warning"],
  resurvey: ["The map needs surveying again", "danger"],
};
const NOTES = {
  "Scans judged": "Sent lately by devices",
  "Unknown signal": "From APs not in the survey",
  "Changed signal": "From new, gone or altered APs",
  "Places visited": "Only these can be judged",
};

export default function Health({ site }) {
  const { data: health, error } = useGet("/drift", {}, 30_000);
  const job = useNewestJob();
  if (!health) return html`<${Pending} error=${error} />`;
  if (!site.active_model) {
    return html`
      <${Empty}
        icon="activity"
        title="No model to check yet"
        text="Once one is active, this page shows whether the building's Wi-Fi has changed since the survey."
      />
    `;
  }
  const [title, tone] = VERDICTS[health.verdict];
  const figures = {
    "Scans judged": number(health.scans),
    "Unknown signal": percent(health.unknown_share),
    "Changed signal": percent(health.changed_share),
    "Places visited": percent(health.visited_share),
  };
  const adapt = html`
    <${Button}
      kind=${health.verdict === "drifted" ? "primary" : ""}
      disabled=${job?.state === "running"}
      onClick=${() => send("POST", "/drift/adapt")}
      >Adapt<//
    >
  `;
  const actions = html`
    <${Button} icon="refresh-cw" onClick=${() => send("POST", "/drift/check")}>Check now<//>
    ${may("administer") && adapt}
  `;
  return html`
    <${Sheet}>
      <${JobStatus} job=${job} />
      <${Card}
        title=${title}
        text=${health.checked && `Checked ${when(health.checked)}, from the scans that devices sent.`}
        actions=${actions}
      >
        <${Notice} tone=${tone} text=${health.advice} />
        ${health.scans > 0 && html`<${Figures} of=${figures} notes=${NOTES} />`}
        <${SurveyAge} days=${health.survey_age_days} widening=${health.radius_widening} />
        <p class="muted small">
          Adapting trains a new model from the scans that devices sent, with no new survey. It
          serves only if it passes its checks, and can be rolled back.
        </p>
        <${Schedule} stored=${health.scheduled} />
      <//>
      <${Decisions} activeModel=${site.active_model} />
      ${health.resurvey.length > 0 && html`<${Resurvey} places=${health.resurvey} />`}
      ${health.aps.length > 0 && html`<${ChangedAps} aps=${health.aps} />`}
    <//>
  `;
}

function SurveyAge({ days, widening }) {
  if (days == null) return null;
  const effect =
    widening >= 0.005 ? `, which makes each position's radius ${percent(widening)} wider` : "";
  return html`<p>The survey is ${count(days, "day")} old${effect}.</p>`;
}

function Schedule({ stored }) {
  const [enabled, setEnabled] = useState(stored);
  useEffect(() => setEnabled(stored), [stored]);
  function toggle() {
    setEnabled(!enabled);
    send("PUT", "/drift/schedule", { json: { enabled: !enabled } }).catch((error) => {
      setEnabled(stored);
      reportFailure(error);
    });
  }
  return html`
    <${Check} checked=${enabled} disabled=${!may("administer")} onChange=${toggle}>
      Adapt by itself when the map has drifted
    <//>
  `;
}
