// The site's MQTT broker. Saving replaces every setting, and the secret ones are never sent back.

import { Button } from "../../components/buttons.js";
import { Badge, Card, Facts, Notice } from "../../components/content.js";
import { ask, confirmLoss } from "../../components/dialog.js";
import { Check, Field } from "../../components/form.js";
import { send } from "../../lib/api.js";
import { html, useState } from "../../lib/ui.js";

function BrokerFields({ broker }) {
  const [username, setUsername] = useState(broker?.username);
  const hadPassword = Boolean(broker?.has_password) && username === broker.username;
  const certificateHint = broker?.has_ca_certificate
    ? "Paste it again to keep it. Left empty, the system's certificates are trusted."
    : "In PEM, for an mqtts:// broker whose certificate the system does not trust.";
  return html`
    <${Field}
      label="Address"
      name="url"
      required
      initial=${broker?.url}
      placeholder="mqtts://broker.example:8883"
      hint="mqtts:// with TLS, or mqtt:// without."
    />
    <div class="columns">
      <${Field}
        label="User name"
        name="username"
        initial=${broker?.username}
        onInput=${({ target }) => setUsername(target.value.trim())}
      />
      <${Field}
        label="Password"
        name="password"
        type="password"
        autocomplete="new-password"
        required=${hadPassword}
        hint=${hadPassword ? "Give it again to save any change." : undefined}
      />
    </div>
    <${Field}
      label="Topic prefix"
      name="prefix"
      required
      initial=${broker?.prefix ?? "fingerpost"}
    />
    <${Field} as="textarea" label="CA certificate" name="ca_certificate" hint=${certificateHint} />
    <${Check} name="discovery" defaultChecked=${broker?.discovery_prefix !== null}>
      Announce devices and zones to Home Assistant
    <//>
  `;
}

const setBroker = (broker) =>
  ask({
    title: "MQTT broker",
    action: "Save",
    body: html`<${BrokerFields} broker=${broker} />`,
    onSubmit({ discovery, ...settings }) {
      const discovery_prefix = discovery ? (broker?.discovery_prefix ?? undefined) : null;
      return send("PUT", "/mqtt", { json: { ...settings, discovery_prefix } });
    },
  });

const removeBroker = () =>
  confirmLoss("Stop publishing?", "The broker's settings are forgotten.", "Stop", () =>
    send("DELETE", "/mqtt"),
  );

function BrokerStatus({ connected, problem, url, username, prefix, discovery_prefix }) {
  const [state, tone] = connected
    ? ["Connected", "good"]
    : problem
      ? ["Not connected", "warning"]
      : ["Connecting…", ""];
  const facts = {
    State: html`<${Badge} tone=${tone}>${state}<//>`,
    Broker: url,
    "User name": username,
    "Topic prefix": prefix,
    "Home Assistant discovery": discovery_prefix === null ? "Off" : "On",
  };
  return html`
    <${Facts} of=${facts} />
    ${problem && html`<${Notice} tone="warning" text=${problem} />`}
  `;
}

export function Mqtt({ broker }) {
  const actions = html`
    <${Button} onClick=${() => setBroker(broker)}>${broker ? "Change" : "Connect a broker"}<//>
    ${broker && html`<${Button} kind="quiet" icon="trash" label="Stop publishing" onClick=${removeBroker} />`}
  `;
  return html`
    <${Card}
      title="MQTT"
      text="Every device's position and zone events go to your broker, and on to Home Assistant."
      actions=${actions}
    >
      ${broker && html`<${BrokerStatus} ...${broker} />`}
    <//>
  `;
}
