import { Button } from "../../components/buttons.js";
import { Badge, Facts, Notice, PanelHead } from "../../components/content.js";
import { confirmLoss } from "../../components/dialog.js";
import { send } from "../../lib/api.js";
import { ago, capital, metres, percent, position } from "../../lib/format.js";
import { may } from "../../lib/session.js";
import { html } from "../../lib/ui.js";
import { widenedRadius } from "./ageing.js";
import { whereabouts } from "./device-list.js";
import { sourcesInWords } from "./sources.js";

const TONES = { live: "good", unknown: "warning" };

const NOTABLE_WIDENING_M = 1; // A walker's fix is always up to a second old, which is no news.

function radiusInWords(fix, nowMs) {
  const radius = widenedRadius(fix, nowMs);
  const notable = radius - fix.radius > NOTABLE_WIDENING_M;
  return metres(radius) + (notable ? `, widened from ${metres(fix.radius)}` : "");
}

function movementInWords({ still, heading }) {
  if (still) return "Still";
  return heading == null ? null : `Heading ${Math.round(heading) % 360}° from the plan's top`;
}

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
    "90% radius": fix.radius && radiusInWords(fix, fleet.nowMs()),
    Movement: movementInWords(fix),
    "Located by": fix.sources.length ? capital(sourcesInWords(fix.sources)) : null,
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
