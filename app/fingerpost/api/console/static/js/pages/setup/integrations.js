// Where the site's events go: webhooks and an MQTT broker.

import { Button } from "../../components/buttons.js";
import { Badge, Card, Facts, Notice, Pending, Sheet } from "../../components/content.js";
import { ask, confirmLoss, showDialog, showSecret } from "../../components/dialog.js";
import { Check, Field } from "../../components/form.js";
import { List, Table } from "../../components/lists.js";
import { toast } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { capital, count, moment, number, sentence } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { html } from "../../lib/ui.js";

const EVERY_MS = 3000;

export default function Integrations() {
  const [hooks, mqtt] = [useGet("/webhooks", {}, EVERY_MS), useGet("/mqtt", {}, EVERY_MS)];
  if (!hooks.data || !mqtt.data) return html`<${Pending} error=${hooks.error ?? mqtt.error} />`;
  return html`
    <${Sheet} narrow>
      <${Webhooks} ...${hooks.data} />
      <${Mqtt} ...${mqtt.data} />
    <//>
  `;
}

const addWebhook = () =>
  ask({
    title: "New webhook",
    action: "Add",
    body: html`
      <${Field} label="Address" name="url" type="url" required placeholder="https://" />
      <${Field} label="Name" name="name" hint="A reminder, since the address is not shown again." />
    `,
    onSubmit: async (json) =>
      showSecret("Its signing secret", (await send("POST", "/webhooks", { json })).secret),
  });

function Deliveries({ path, onClose }) {
  const deliveries = useGet(`${path}/deliveries`, { limit: 100 }, EVERY_MS).data?.deliveries;
  const describe = ({ id, event, state, created, attempts, result }) => ({
    key: id,
    title: `${event ? `Event ${event}` : "Test"} · ${moment(created)}`,
    detail: [count(attempts, "attempt"), result].filter(Boolean).join(" · "),
    aside: html`
      <${Badge} tone=${{ delivered: "good", failed: "danger" }[state]}>${capital(state)}<//>
    `,
  });
  return html`
    ${
      deliveries &&
      html`
        <${List}
          label="Deliveries"
          items=${deliveries}
          describe=${describe}
          empty="None yet."
          pageSize=${8}
        />
      `
    }
    <div class="row end">
      <${Button} onClick=${() => send("POST", `${path}/retry`)}>Retry those that failed<//>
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

const Webhooks = ({ webhooks }) => html`
  <${Card}
    title="Webhooks"
    text="Each zone event is signed, posted, and retried if it fails."
    actions=${html`<${Button} icon="plus" onClick=${addWebhook}>New webhook<//>`}
  >
    ${
      webhooks.length > 0 && html`<${Table} label="Webhooks" rows=${webhooks} columns=${COLUMNS} />`
    }
  <//>
`;

function setBroker(broker) {
  const again = (stored) => stored && "Give it again: saving replaces every setting.";
  ask({
    title: "MQTT broker",
    action: "Save",
    body: html`
      <${Field}
        label="Address"
        name="url"
        required
        initial=${broker?.url}
        placeholder="mqtts://broker.example:8883"
      />
      <div class="columns">
        <${Field} label="User name" name="username" initial=${broker?.username} />
        <${Field}
          label="Password"
          name="password"
          type="password"
          autocomplete="new-password"
          hint=${again(broker?.has_password)}
        />
      </div>
      <${Field}
        label="Topic prefix"
        name="prefix"
        required
        initial=${broker?.prefix ?? "fingerpost"}
      />
      <${Field}
        as="textarea"
        label="CA certificate"
        name="ca_certificate"
        hint=${again(broker?.has_ca_certificate) || "In PEM, if the system does not trust the broker's."}
      />
      <${Check} name="discovery" defaultChecked=${broker?.discovery_prefix !== null}>
        Announce devices to Home Assistant
      <//>
    `,
    onSubmit({ discovery, ...settings }) {
      const discovery_prefix = discovery ? (broker?.discovery_prefix ?? undefined) : null;
      return send("PUT", "/mqtt", { json: { ...settings, discovery_prefix } });
    },
  });
}

function Mqtt({ broker }) {
  const remove = () =>
    confirmLoss("Stop publishing?", "The broker's settings are forgotten.", "Stop", () =>
      send("DELETE", "/mqtt"),
    );
  const actions = html`
    <${Button} onClick=${() => setBroker(broker)}>${broker ? "Change" : "Connect a broker"}<//>
    ${
      broker &&
      html`<${Button} kind="quiet" icon="trash" label="Stop publishing" onClick=${remove} />`
    }
  `;
  const state = html`
    <${Badge} tone=${broker?.connected ? "good" : "warning"}>
      ${broker?.connected ? "Connected" : "Not connected"}
    <//>
  `;
  return html`
    <${Card}
      title="MQTT"
      text="Fixes and zone events go to your broker, and on to Home Assistant."
      actions=${actions}
    >
      ${
        broker &&
        html`
          <${Facts} of=${{ State: state, Broker: broker.url, "Topic prefix": broker.prefix }} />
        `
      }
      ${broker?.problem && html`<${Notice} tone="warning">${sentence(broker.problem)}<//>`}
    <//>
  `;
}
