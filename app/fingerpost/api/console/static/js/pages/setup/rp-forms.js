// Typing an RP's name and position.

import { Button } from "../../components/buttons.js";
import { PanelHead } from "../../components/content.js";
import { ask, confirmLoss } from "../../components/dialog.js";
import { Field, Form } from "../../components/form.js";
import { send } from "../../lib/api.js";
import { count, floorName, rpName } from "../../lib/format.js";
import { html } from "../../lib/ui.js";

const RpFields = ({ rp, floors }) => html`
  <${Field} label="Name" name="name" initial=${rp.name} required=${Boolean(rp.id)} />
  <div class="columns">
    <${Field} label="x (m)" name="x" key="x ${rp.x}" type="number" initial=${rp.x} />
    <${Field} label="y (m)" name="y" key="y ${rp.y}" type="number" initial=${rp.y} />
  </div>
  <${Field}
    label="On floor"
    name="floor"
    initial=${rp.floor ?? ""}
    options=${[...floors.map(({ name }) => [name, floorName(name)]), ["", "None"]]}
  />
`;

export const addByTyping = ({ floor, floors }) =>
  ask({
    title: "Add an RP",
    action: "Add",
    text: "With no name it is numbered. With no position it is a room.",
    body: html`<${RpFields} rp=${{ floor: floor?.name }} floors=${floors} />`,
    onSubmit: (rp) => send("POST", "/rps", { json: { rps: [rp] } }),
  });

export function RpEditor({ rp, floors, onClose }) {
  const path = `/rps/${rp.id}`;
  async function save({ name, ...place }) {
    // Sending an unchanged name would turn a numbered point into a named one.
    await send("PATCH", path, { json: name === rp.name ? place : { name, ...place } });
    onClose();
  }
  const erase = () => send("DELETE", path).then(onClose);
  const remove = () =>
    rp.scans
      ? confirmLoss(
          `Delete ${rpName(rp.name)}?`,
          `This also deletes its ${count(rp.scans, "survey scan")}, for good.`,
          "Delete",
          erase,
        )
      : erase();
  return html`
    <section class="stack">
      <${PanelHead} title=${rpName(rp.name)} onBack=${onClose} />
      <${Form}
        key=${rp.id}
        action="Save"
        onSubmit=${save}
        extra=${html`<${Button} kind="danger" icon="trash" onClick=${remove}>Delete<//>`}
      >
        <${RpFields} rp=${rp} floors=${floors} />
        <p class="muted small">${count(rp.scans, "survey scan")}.</p>
      <//>
    </section>
  `;
}
