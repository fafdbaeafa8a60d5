// Where the site's events go: webhooks and an MQTT broker.

import { Pending, Sheet } from "../../components/content.js";
import { useGet } from "../../lib/hooks.js";
import { html } from "../../lib/ui.js";
import { Mqtt } from "./mqtt.js";
import { Webhooks } from "./webhooks.js";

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
