// One zone: who is in it, how it has been used, and its comings and goings.

import { Button } from "../../components/buttons.js";
import { Notice, PanelHead } from "../../components/content.js";
import { confirmLoss } from "../../components/dialog.js";
import { List } from "../../components/lists.js";
import { send } from "../../lib/api.js";
import { duration } from "../../lib/format.js";
import { useGet } from "../../lib/hooks.js";
import { may } from "../../lib/session.js";
import { html } from "../../lib/ui.js";
import { Events, ZONES_EVERY_MS } from "./events.js";
import { Usage } from "./usage.js";

export function ZonePanel({ zone, warning, onEdit, onClose }) {
  const { data, error } = useGet(`/zones/${zone.id}/occupants`, {}, ZONES_EVERY_MS);
  const remove = () =>
    confirmLoss(`Delete ${zone.name}?`, "Its events are deleted with it.", "Delete", () => {
      onClose(); // First, so that nothing asks after a zone that is gone.
      return send("DELETE", `/zones/${zone.id}`);
    });
  const describe = ({ device, dwell_s }) => ({
    key: device,
    title: device,
    aside: duration(dwell_s),
  });
  return html`
    <section class="stack tight">
      <${PanelHead} title=${zone.name} onBack=${onClose}>
        ${
          may("administer") &&
          html`
            <${Button} kind="quiet" icon="pencil" label="Edit" onClick=${onEdit} />
            <${Button} kind="quiet" icon="trash" label="Delete" onClick=${remove} />
          `
        }
      <//>
      ${warning && html`<${Notice} tone="warning">${warning}<//>`}
      <h3>Here now</h3>
      <${List}
        label="Here now"
        items=${data?.occupants}
        error=${error}
        describe=${describe}
        empty="Nobody."
        pageSize=${8}
      />
    </section>
    <${Usage} zone=${zone} />
    <${Events} zone=${zone.name} />
  `;
}
