// Why a candidate model was, or was not, put in the active one's place.

import { Button } from "../../components/buttons.js";
import { Badge, Card } from "../../components/content.js";
import { ask } from "../../components/dialog.js";
import { Table } from "../../components/lists.js";
import { send } from "../../lib/api.js";
import { capital, metres, percent, sentence, when } from "../../lib/format.js";
import { may } from "../../lib/session.js";
import { html } from "../../lib/ui.js";

const DECISIONS = { adapt: "Adaptation", compare: "Comparison", rollback: "Rollback" };
const TONES = { activated: "good", passed: "good", rejected: "danger" };
const figure = (check, field) =>
  check.unit === "m" ? metres(check[field], 2) : percent(check[field], 1);

const COLUMNS = [
  ["Check", (check) => capital(check.name), "prose"],
  ["Active", (check) => figure(check, "active"), "number"],
  ["Candidate", (check) => figure(check, "candidate"), "number"],
  ["Limit", (check) => figure(check, "limit"), "number"],
  [
    "Result",
    ({ passed }) => html`
      <${Badge} tone=${passed ? "good" : "danger"}>${passed ? "Passed" : "Failed"}<//>
    `,
    "number",
  ],
];

const Outcome = ({ outcome }) => html`<${Badge} tone=${TONES[outcome]}>${capital(outcome)}<//>`;

export const Decision = ({ reason, checks }) => html`
  <p>${sentence(reason)}</p>
  ${checks.length > 0 && html`<${Table} label="Checks" rows=${checks} columns=${COLUMNS} />`}
`;

export function Decisions({ decisions, activeModel }) {
  const promotion = decisions.find(
    ({ kind, outcome, model }) =>
      kind !== "rollback" && outcome === "activated" && model === activeModel,
  );
  const rollBack = () =>
    ask({
      title: `Roll back to model ${promotion.previous}?`,
      action: "Roll back",
      body: html`<p class="muted">The site also stops adapting by itself.</p>`,
      onSubmit: () => send("POST", "/drift/rollback"),
    });
  return html`
    <${Card}
      title="Decisions"
      actions=${
        promotion && may("administer") && html`<${Button} onClick=${rollBack}>Roll back<//>`
      }
    >
      ${decisions.slice(0, 20).map(
        (decision, index) => html`
          <details key=${decision.id} open=${index === 0}>
            <summary>
              ${DECISIONS[decision.kind]}${decision.model && `: model ${decision.model}`}${` · ${when(decision.time)} `}
              <${Outcome} outcome=${decision.outcome} />
            </summary>
            <div class="stack tight"><${Decision} ...${decision} /></div>
          </details>
        `,
      )}
    <//>
  `;
}
