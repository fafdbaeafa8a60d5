import { Button } from "../../components/buttons.js";
import { ask, confirmLoss } from "../../components/dialog.js";
import { toast } from "../../components/toast.js";
import { download, get, send } from "../../lib/api.js";
import { html } from "../../lib/ui.js";
import { Decision } from "./decision.js";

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
    kind: passed ? "primary" : "destructive",
    body: html`<${Decision} ...${decision} />`,
    onSubmit: () => (passed ? promote(model) : activate(model)),
  });
}

const remove = ({ id }) =>
  confirmLoss(`Delete model ${id}?`, "You will not be able to roll back to it.", "Delete", () =>
    send("DELETE", `/models/${id}`),
  );

export const ModelActions = ({ model, active }) => html`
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
