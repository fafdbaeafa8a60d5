import { List } from "../../components/lists.js";
import { duration, happening, moment } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { html } from "../../lib/ui.js";

export const ZONES_EVERY_MS = 3000;

export function Events({ zone }) {
  const { data, error } = useGet("/events", { zone, limit: 50 }, ZONES_EVERY_MS);
  // They come in order of arrival, which a phone that was offline upsets.
  const events = data?.events.toSorted((a, b) => Date.parse(b.time) - Date.parse(a.time));
  const describe = (event) => ({
    key: event.id,
    title: happening(event),
    detail: moment(event.time),
    aside: event.dwell_s !== null && duration(event.dwell_s),
  });
  return html`
    <section class="stack tight">
      <h2>Recent events</h2>
      <${List}
        label="Events"
        items=${events}
        error=${error}
        describe=${describe}
        empty="None yet."
        pageSize=${8}
      />
    </section>
  `;
}
