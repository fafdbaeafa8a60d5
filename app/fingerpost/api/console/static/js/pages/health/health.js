// Whether the radio map still matches the building, and what to do if it does not.

import { Button, reportFailure } from "../../components/buttons.js";
import { Card, Figures, Notice, Pending, Sheet } from "../../components/content.js";
import { Check } from "../../components/form.js";
import { Table } from "../../components/lists.js";
import { send } from "../../lib/api.js";
import { capital, number, percent, when } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { JobStatus, useNewestJob } from "../models/training.js";
import { Decisions } from "./decision.js";
import { Resurvey } from "./resurvey.js";

const VERDICTS = {
  unknown: ["Not known yet", ""],
  healthy: ["The map is healthy", "good"],
  drifted: ["The map has drifted", "warning"],
  resurvey: ["The map needs surveying again", "danger"],
};
const REMEDIES = {
  retire: "Retire it",
  inherit: "Give it the other's map",
  map: "Map it from recent scans",
  wait: "Wait for more scans",
  ignore: "Leave it out",
};

const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

function change({ kind, shift_db, like }) {
  const shift = shift_db ? ` by ${shift_db > 0 ? "+" : "−"}${Math.abs(shift_db)} dB` : "";
  return html`
    ${kind === "power" ? `Changed power${shift}` : capital(kind)}
    ${
      like &&
      html`
        <span class="muted">
          , sounds like${" "}
          <code>${like}</code>
        </span>
      `
    }
  `;
}

const AP_COLUMNS = [
  ["Access point", ({ bssid }) => html`<code>${bssid}</code>`],
  ["Change", change],
  ["Adapting would", ({ remedy }) => REMEDIES[remedy]],
  ["Share of signal", ({ signal_share }) => percent(signal_share, 1), "number"],
];

export default function Health({ site }) {
  const { data: health, error } = useGet("/drift", {}, 30_000);
  const decisions = useGet("/drift/decisions", {}, 30_000).data?.decisions ?? [];
  const job = useNewestJob();
  if (!health) return html`<${Pending} error=${error} />`;
  const [title, tone] = VERDICTS[health.verdict];
  const figures = {
    "Scans judged": number(health.scans),
    "Unknown signal": percent(health.unknown_share),
    "Changed signal": percent(health.changed_share),
    "Places visited": percent(health.visited_share),
  };
  const actions =
    site.active_model &&
    html`
      <div class="row">
        <${Button} icon="refresh-cw" onClick=${() => send("POST", "/drift/check")}>Check now<//>
        ${
          may("administer") &&
          html`
            <${Button}
              kind=${health.verdict === "drifted" ? "primary" : ""}
              disabled=${job?.state === "running"}
              onClick=${() => send("POST", "/drift/adapt")}
            >
              Adapt
            <//>
          `
        }
      </div>
    `;
  return html`
    <${Sheet}>
      <${JobStatus} job=${job} />
      <${Card}
        title=${title}
        text=${health.checked && `Checked ${when(health.checked)}, from the scans that devices sent.`}
        actions=${actions}
      >
        <${Notice} tone=${tone}>${withCode(health.advice)}<//>
        ${health.scans > 0 && html`<${Figures} of=${figures} />`}
        <${Schedule} stored=${health.scheduled} />
      <//>
      ${health.resurvey.length > 0 && html`<${Resurvey} places=${health.resurvey} />`}
      ${
        health.aps.length > 0 &&
        html`
          <${Card}
            title="Access points that changed"
            text="Those that carry the most signal first."
          >
            <${Table}
              label="Changed access points"
              rows=${health.aps}
              columns=${AP_COLUMNS}
              pageSize=${8}
            />
          <//>
        `
      }
      ${
        decisions.length > 0 &&
        html`<${Decisions} decisions=${decisions} activeModel=${site.active_model} />`
      }
    <//>
  `;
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
      Adapt by itself. A new model serves only if it passes its checks.
    <//>
  `;
}
