import { Button } from "../components/buttons.js";
import { Badge, Card, Empty, Pending, Sheet } from "../components/content.js";
import { ask, confirmLoss, showSecret } from "../components/dialog.js";
import { Field } from "../components/form.js";
import { Table } from "../components/lists.js";
import { send } from "../lib/api.js";
import { capital, day } from "../lib/format.js";
import { useGet } from "../lib/hooks.js";
import { html, useState } from "../lib/ui.js";

const ROLES = {
  operator: "Reads every position, history, zone and health figure of the site.",
  admin: "Does everything on this site.",
  gateway: "Posts scans for any device and reads their fixes: for bridges and FIND3 clients.",
  surveyor: "Posts scans as one device, adds survey scans and RPs, and undoes its own.",
  phone: "Posts scans as one device.",
};

function KeyFields() {
  const [role, setRole] = useState("operator");
  return html`
    <${Field}
      label="Name"
      name="name"
      placeholder="Reception screen"
      hint="A reminder of what it is for."
    />
    <${Field}
      label="Role"
      name="role"
      hint=${ROLES[role]}
      value=${role}
      options=${Object.keys(ROLES).map((each) => [each, capital(each)])}
      onChange=${(event) => setRole(event.target.value)}
    />
    ${
      ["phone", "surveyor"].includes(role) &&
      html`
        <${Field}
          label="Device"
          name="device"
          hint="Left empty, it is the first that the key posts as."
        />
      `
    }
  `;
}

const create = () =>
  ask({
    title: "New key",
    action: "Create",
    body: html`<${KeyFields} />`,
    onSubmit: (json) => send("POST", "/keys", { json }),
    onDone: ({ key }) =>
      showSecret("Your new key", "It signs in here, and goes with requests to the API.", key),
  });

const title = (key) => key.name ?? key.device ?? `Key ${key.id}`;
const revoke = (key) =>
  confirmLoss(
    `Revoke ${title(key)}?`,
    "Whatever uses it is refused from now on. This cannot be undone.",
    "Revoke",
    () => send("DELETE", `/keys/${key.id}`),
  );

const COLUMNS = [
  [
    "Name",
    (key) => html`<strong class=${key.revoked ? "muted" : ""}>${title(key)}</strong>`,
    "prose",
  ],
  ["Role", (key) => capital(key.role)],
  ["Device", (key) => key.device, "prose"],
  ["Created", (key) => day(key.created)],
  [
    "Actions",
    (key) => html`
      <div class="row end">
        ${
          key.revoked
            ? html`<${Badge}>Revoked ${day(key.revoked)}<//>`
            : html`<${Button} kind="danger" onClick=${() => revoke(key)}>Revoke<//>`
        }
      </div>
    `,
    "actions",
  ],
];

export default function Keys() {
  const { data, error } = useGet("/keys");
  if (!data) return html`<${Pending} error=${error} />`;
  const keys = data.keys.toSorted((a, b) => !b.revoked - !a.revoked || b.id - a.id);
  return html`
    <${Sheet}>
      <${Card}
        title="This site's keys"
        text="Keys for the whole server are managed on the command line."
        actions=${html`<${Button} kind="primary" icon="plus" onClick=${create}>New key<//>`}
      >
        ${
          keys.length
            ? html`<${Table} label="Keys" rows=${keys} columns=${COLUMNS} />`
            : html`
                <${Empty}
                  icon="key-round"
                  title="No keys yet"
                  text="Make one for each person or program. A phone gets its own by pairing."
                />
              `
        }
      <//>
    <//>
  `;
}
