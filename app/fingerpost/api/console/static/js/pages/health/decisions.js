// What came of each adaptation and comparison, and the way to undo the last.

import { Button } from "../../components/buttons.js";
import { Badge, Card, Failure } from "../../components/content.js";
import { ask } from "../../components/dialog.js";
import { toast } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { capital, when } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html } from "../../lib/ui.js";
import { Decision } from "../models/decision.js";

const MOST_LISTED = 20;
const TONES = { activated: "good", passed: "good", rejected: "danger" };

const rollBack = ({ previous }) =>
  ask({
    title: `Roll back to model ${previous}?`,
    text: "The site also stops adapting by itself.",
    action: "Roll back",
    onSubmit: () => send("POST", "/drift/rollback"),
    onDone: ({ reason }) => toast(reason),
  });

function title({ kind, model, time }) {
  const subject = {
    adapt: `Adaptation${model ? ` to model ${model}` : ""}`,
    compare: `Test of model ${model}`,
    rollback: `Rollback to model ${model}`,
  };
  return `${subject[kind]} · ${when(time)} `;
}

export function Decisions({ activeModel }) {
  const { data, error } = useGet("/drift/decisions", {}, 30_000);
  if (!data?.decisions.length) return html`<${Failure} error=${error} />`;
  const promotion = data.decisions.find(
    ({ kind, outcome, model }) =>
      kind !== "rollback" && outcome !== "rejected" && model === activeModel,
  );
  const undo =
    promotion &&
    may("administer") &&
    html`<${Button} onClick=${() => rollBack(promotion)}>Roll back<//>`;
  return html`
    <${Card} title="Decisions" actions=${undo}>
      ${data.decisions.slice(0, MOST_LISTED).map(
        (decision, index) => html`
          <details key=${decision.id} open=${index === 0}>
            <summary>
              ${title(decision)}
              <${Badge} tone=${TONES[decision.outcome]}>${capital(decision.outcome)}<//>
            </summary>
            <div class="stack tight"><${Decision} ...${decision} /></div>
          </details>
        `,
      )}
    <//>
  `;
}
