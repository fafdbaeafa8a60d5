import { Button } from "../../components/buttons.js";
import { Badge, Facts, Notice, PanelHead } from "../../components/content.js";
import { confirmLoss } from "../../components/dialog.js";
import { send } from "../../lib/api.js";
import { ago, capital, metres, percent, position } from "../../lib/format.js";
import { may } from "../../lib/session.js";
import { html } from "../../lib/ui.js";
import { whereabouts } from "./device-list.js";

const TONES = { live: "good", unknown: "warning" };

export function DevicePanel({ fleet, device, onClose, children }) {
  const { name, fix } = device;
  const state = device.state(fleet.nowMs());
  const erase = () =>
    confirmLoss(
      `Erase ${name}?`,
      "Its whole history and its keys are deleted for good, and its survey scans become anonymous.",
      "Erase",
      async () => {
        await send("DELETE", "/devices", { query: { device: name } });
        fleet.devices.delete(name);
        onClose();
      },
    );
  const facts = {
    "Last scan": ago(fleet.nowMs() - device.timeMs),
    "Nearest RP": fix.rp && whereabouts(fix),
    Confidence: fix.confidence && percent(fix.confidence),
    Position: fix.x === null ? null : position(fix),
    "90% radius": fix.radius && metres(fix.radius),
    "On Earth": fix.latitude && `${fix.latitude.toFixed(6)}, ${fix.longitude.toFixed(6)}`,
    Model: fix.model,
  };
  return html`
    <section class="stack">
      <${PanelHead} title=${name} onBack=${onClose}>
        <${Badge} tone=${TONES[state]}>${capital(state)}<//>
      <//>
      ${fix.reason && html`<${Notice} tone="warning" text=${fix.reason} />`}
      <${Facts} of=${facts} />
    </section>
    ${children}
    ${
      may("administer") &&
      html`
        <section>
          <${Button} kind="danger" icon="trash" onClick=${erase}>Erase this device<//>
        </section>
      `
    }
  `;
}
