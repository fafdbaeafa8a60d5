import { matches, rpName } from "../lib/format.js";
import { html, useState } from "../lib/ui.js";
import { Search } from "./form.js";
import { List } from "./lists.js";

const MOST_UNSEARCHED = 8;

/** RPs to choose from, walked points last. `describe(rp)` adds to what the list says of each. */
export function RpList({ rps, describe, onSelect, empty }) {
  const [typed, setTyped] = useState("");
  const searchable = rps.length > MOST_UNSEARCHED;
  const sought = searchable ? typed : "";
  return html`
    ${searchable && html`<${Search} label="Search RPs" value=${typed} onInput=${setTyped} />`}
    <${List}
      label="Reference points"
      items=${rps.filter((rp) => matches(rpName(rp.name), sought)).sort((a, b) => a.walked - b.walked)}
      describe=${(rp) => ({ key: rp.id, title: rpName(rp.name), ...describe(rp) })}
      onSelect=${onSelect}
      empty=${rps.length ? "No RP matches." : empty}
    />
  `;
}
