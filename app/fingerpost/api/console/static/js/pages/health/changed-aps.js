import { Card } from "../../components/content.js";
import { Table } from "../../components/lists.js";
import { capital, percent } from "../../lib/format.js";
import { html } from "../../lib/ui.js";

const REMEDIES = {
  retire: "Stop using it",
  inherit: "Use the other's survey for it",
  map: "Learn it from recent scans",
  wait: "Wait for more scans",
  ignore: "Leave it out",
};

function change({ kind, shift_db, like }) {
  const shift = shift_db ? ` by ${shift_db > 0 ? "+" : "−"}${Math.abs(shift_db)} dB` : "";
  const twin = like && html`<span class="muted">, sounds like <code>${like}</code></span>`;
  return [kind === "power" ? `Changed power${shift}` : capital(kind), twin];
}

const AP_COLUMNS = [
  ["Access point", ({ bssid }) => html`<code>${bssid}</code>`],
  ["Change", change],
  ["Adapting would", ({ remedy }) => REMEDIES[remedy]],
  ["Share of signal", ({ signal_share }) => percent(signal_share, 1), "number"],
];

export const ChangedAps = ({ aps }) => html`
  <${Card}
    title="Access points (APs) that changed"
    text="Those that carry the most signal come first."
  >
    <${Table} label="Changed access points" rows=${aps} columns=${AP_COLUMNS} pageSize=${8} />
  <//>
`;
