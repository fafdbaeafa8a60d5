import { Button } from "../../components/buttons.js";
import { Badge, Card } from "../../components/content.js";
import { ask, confirmLoss, showDialog, showSecret } from "../../components/dialog.js";
import { Field } from "../../components/form.js";
import { List, Table } from "../../components/lists.js";
import { toast } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { capital, count, happening, moment, number } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { html } from "../../lib/ui.js";

const DELIVERIES_EVERY_MS = 3000;

const SECRET_PURPOSE =
  "Each message is signed with this secret, as a Standard Webhook. Your receiver needs it only to check that a message came from this server.";

const addWebhook = () =>
  ask({
    title: "New webhook",
    action: "Add",
    body: html`
      <${Field} label="Address" name="url" type="url" required placeholder="https://" />
      <${Field}
        label="Name"
        name="name"
        hint="A reminder of what it is for: only the address's host is shown again."
      />
    `,
    onSubmit: (json) => send("POST", "/webhooks", { json }),
    onDone: ({ secret }) => showSecret("Webhook added", SECRET_PURPOSE, secret),
  });

function Deliveries({ path, onClose }) {
  const { data, error } = useGet(`${path}/deliveries`, { limit: 100 }, DELIVERIES_EVERY_MS);
  const undelivered = data?.deliveries.some(({ state }) => state !== "delivered");
  const describe = ({ id, about, state, created, attempts, result }) => ({
    key: id,
    title: about ? happening(about) : "Test message",
    detail: [moment(created), count(attempts, "attempt"), result].filter(Boolean).join(" · "),
    aside: html`
      <${Badge} tone=${{ delivered: "good", failed: "danger" }[state]}
        >${state === "pending" ? "Waiting" : capital(state)}<//
      >
    `,
  });
  return html`
    <${List}
      label="Deliveries"
      items=${data?.deliveries}
      error=${error}
      describe=${describe}
      empty="None yet."
      pageSize=${8}
    />
    <div class="row end">
      <${Button} onClick=${() => send("POST", `${path}/retry`)} disabled=${!undelivered}
        >Retry now<//
      >
      <${Button} kind="primary" onClick=${onClose}>Done<//>
    </div>
  `;
}

function WebhookActions({ id }) {
  const path = `/webhooks/${id}`;
  const test = () =>
    send("POST", `${path}/test`).then(() => toast("A test message is on its way."));
  const log = () =>
    showDialog("Deliveries", (close) => html`<${Deliveries} path=${path} onClose=${close} />`);
  const remove = () =>
    confirmLoss("Delete this webhook?", "Messages that are waiting are dropped.", "Delete", () =>
      send("DELETE", path),
    );
  return html`
    <div class="row end">
      <${Button} onClick=${test}>Test<//>
      <${Button} onClick=${log}>Log<//>
      <${Button} kind="quiet" icon="trash" label="Delete" onClick=${remove} />
    </div>
  `;
}

const COLUMNS = [
  [
    "Receiver",
    ({ name, receiver, problem }) => html`
      <strong>${name ?? receiver}</strong>
      <p class="muted small">${[name && receiver, problem].filter(Boolean).join(" · ")}</p>
    `,
    "prose",
  ],
  ["Waiting", ({ pending }) => number(pending), "number"],
  ["Failed", ({ failed }) => number(failed), "number"],
  ["Actions", ({ id }) => html`<${WebhookActions} id=${id} />`, "actions"],
];

export const Webhooks = ({ webhooks }) => html`
  <${Card}
    title="Webhooks"
    text="Each is sent a message when a device enters or leaves a zone."
    actions=${html`<${Button} icon="plus" onClick=${addWebhook}>New webhook<//>`}
  >
    ${
      webhooks.length > 0 && html`<${Table} label="Webhooks" rows=${webhooks} columns=${COLUMNS} />`
    }
  <//>
`;
