// One AP's signal at each RP.

import { Pending } from "../../components/content.js";
import { Search } from "../../components/form.js";
import { List } from "../../components/lists.js";
import { count, floorName, matches, number, percent, rpName } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { html, useState } from "../../lib/ui.js";
import { Workspace } from "../../map/floor-map.js";
import { useLayout } from "../../map/layout.js";
import { ramp, SIGNAL } from "../../map/ramp.js";
import { NoSurvey } from "./no-survey.js";
import { RpValues } from "./rp-values.js";

const SCALE = ramp(SIGNAL, -95, -45);
const dbm = (level) => `−${Math.round(-level)} dBm`;

export default function Signal() {
  const layout = useLayout();
  const { data, error } = useGet("/survey/aps");
  const [chosen, setChosen] = useState(null);
  const [sought, setSought] = useState("");
  const aps = data?.aps ?? [];
  const strongestAt = (ap) => layout.rpById.get(ap.strongest_rp_id);
  const ap =
    chosen ?? aps.find((each) => strongestAt(each)?.floor === layout.floor?.name) ?? aps[0];
  const heard = useGet(ap && layout.ready && "/survey/signal", { bssid: ap?.bssid });
  if (!layout.ready || !data) return html`<${Pending} error=${layout.error ?? error} />`;
  if (!ap) return html`<${NoSurvey} />`;

  const levels = new Map(heard.data?.levels.map((level) => [level.rp_id, level]));
  const reading = ({ id, scans }) =>
    levels.has(id)
      ? `${dbm(levels.get(id).mean_dbm)}, in ${percent(levels.get(id).heard)} of scans`
      : heard.data && (scans ? "Not heard" : "No Wi-Fi scan here");
  const map = heard.error
    ? html`<${Pending} error=${heard.error} />`
    : html`
        <${RpValues}
          layout=${layout}
          value=${(rp) => levels.get(rp.id)?.mean_dbm}
          describe=${(rp) => reading(rp) ?? "…"}
          legend=${{ title: ap.bssid, scale: SCALE, format: dbm }}
        />
      `;

  function describe(each) {
    const rp = strongestAt(each);
    const floor = layout.floors.length > 1 ? `, ${floorName(rp?.floor)}` : "";
    const detail = `Strongest at ${rpName(rp?.name)}${floor}`;
    const title = html`<code>${each.bssid}</code>`;
    return {
      key: each.bssid,
      title,
      detail,
      aside: count(each.rps, "RP"),
      current: each.bssid === ap.bssid,
    };
  }
  function choose(each) {
    setChosen(each);
    layout.openFloor(strongestAt(each)?.floor);
  }
  return html`
    <${Workspace} map=${map}>
      <section class="stack">
        <h2>
          Access points (APs)
          <span class="count">${number(aps.length)}</span>
        </h2>
        <p class="muted small">Showing how strongly each RP hears <code>${ap.bssid}</code></p>
        <${Search} label="Search by MAC address" value=${sought} onInput=${setSought} />
        <${List}
          label="Access points"
          describe=${describe}
          onSelect=${choose}
          empty="No AP matches."
          items=${aps.filter(({ bssid }) => matches(bssid, sought.replaceAll("-", ":")))}
        />
      </section>
    <//>
  `;
}
