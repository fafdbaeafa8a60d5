// One RP's captures, and the ways to correct them.

import { Button } from "../../components/buttons.js";
import { Facts, PanelHead, Pending } from "../../components/content.js";
import { ask, confirmLoss } from "../../components/dialog.js";
import { Field } from "../../components/form.js";
import { toast } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { capital, count, number, position, rpName } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html } from "../../lib/ui.js";

const IDS_AT_ONCE = 10_000;

async function change(path, ids, json) {
  for (let at = 0; at < ids.length; at += IDS_AT_ONCE) {
    await send("POST", path, { json: { ...json, ids: ids.slice(at, at + IDS_AT_ONCE) } });
  }
}

export const relabel = ({ ids }, rps, likeliest) =>
  ask({
    title: `Relabel ${count(ids.length, "scan")}`,
    action: "Relabel",
    body: html`
      <${Field}
        label="They were taken at"
        name="name"
        list="rp-names"
        required
        initial=${likeliest?.name}
        hint="An RP's name."
      />
      <datalist id="rp-names">${rps.map(({ name }) => html`<option value=${name} />`)}</datalist>
    `,
    async onSubmit({ name }) {
      const to = rps.find((rp) => rp.name === name) ?? rps.find((rp) => rpName(rp.name) === name);
      if (!to) throw new Error(`There is no RP named ${name}.`);
      await change("/survey/relabel", ids, { to_rp_id: to.id });
      toast(`Moved ${count(ids.length, "scan")} to ${rpName(to.name)}.`);
    },
  });

export const remove = ({ ids }) =>
  confirmLoss(
    `Delete ${count(ids.length, "scan")}?`,
    "They leave the survey for good.",
    "Delete",
    () => change("/survey/delete", ids),
  );

export const origin = ({ session, direction, device }) =>
  [session, direction && `facing ${direction}`, device].filter(Boolean).join(" · ");

export function RpPanel({ rp, layout, facts, onClose }) {
  const { data, error } = useGet(may("inspect") && "/survey/captures", { rp_id: rp.id });
  const directions = Object.entries(rp.directions).map(([way, scans]) => [
    `Facing ${way}`,
    number(scans),
  ]);
  const all = {
    ...facts,
    Position: position(rp),
    Scans: number(rp.scans),
    ...Object.fromEntries(directions),
  };
  const row = (capture) => html`
    <li class="row" key=${capture.ids[0]}>
      <div class="grow">
        <p>
          ${capital(capture.direction ?? "any direction")} · ${count(capture.ids.length, "scan")}
        </p>
        <p class="muted small clip">${capture.device}</p>
      </div>
      ${
        may("administer") &&
        html`
          <${Button}
            kind="quiet"
            icon="tag"
            label="Relabel"
            onClick=${() => relabel(capture, layout.rps)}
          />
          <${Button} kind="quiet" icon="trash" label="Delete" onClick=${() => remove(capture)} />
        `
      }
    </li>
  `;
  const sessions = [...Map.groupBy(data?.captures ?? [], (capture) => capture.session)].reverse();
  return html`
    <section class="stack">
      <${PanelHead} title=${rpName(rp.name)} onBack=${onClose} />
      <${Facts} of=${all} />
    </section>
    ${error && html`<${Pending} error=${error} />`}
    ${sessions.map(
      ([session, captures]) => html`
        <section class="stack tight" key=${session}>
          <h3 class="clip">${session ? `Session ${session}` : "No session"}</h3>
          <ul class="stack tight">
            ${captures.map(row)}
          </ul>
        </section>
      `,
    )}
  `;
}
