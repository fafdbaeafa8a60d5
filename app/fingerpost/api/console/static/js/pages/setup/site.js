import { Button } from "../../components/buttons.js";
import { Card, Figures, Sheet } from "../../components/content.js";
import { ask } from "../../components/dialog.js";
import { Field } from "../../components/form.js";
import { announceChange, request, send } from "../../lib/api.js";
import { number } from "../../lib/format.js";
import { openSite } from "../../lib/route.js";
import { ownsServer } from "../../lib/session.js";
import { html } from "../../lib/ui.js";

const create = () =>
  ask({
    title: "New site",
    action: "Create",
    body: html`
      <${Field}
        label="Name"
        name="name"
        required
        hint="A building or campus, with its own survey, models and keys."
      />
    `,
    onSubmit: (json) => send("POST", "/sites", { json }),
    onDone: ({ name }) => openSite(name, "setup/floors"),
  });

const erase = ({ name }) =>
  ask({
    title: `Delete ${name}?`,
    action: "Delete",
    kind: "destructive",
    text: "Its survey, models, keys and every logged position are erased for good.",
    body: html`<${Field} label="Type the site's name" name="typed" required />`,
    async onSubmit({ typed }) {
      if (typed !== name) throw new Error("That is not this site's name.");
      await request("DELETE", "/sites", { query: { site: name } });
      // Views must not reload until they have left the site that is gone.
      addEventListener("hashchange", () => setTimeout(announceChange), { once: true });
      openSite("default");
    },
  });

export default function Site({ site }) {
  const figures = {
    Floors: number(site.floors),
    "Reference points": number(site.rps),
    "Survey scans": number(site.survey_scans),
    "Active model": site.active_model ? `Model ${site.active_model}` : "None",
  };
  return html`
    <${Sheet} narrow>
      <${Card}
        title=${site.name === "default" ? "The default site" : site.name}
        actions=${ownsServer() && html`<${Button} icon="plus" onClick=${create}>New site<//>`}
      >
        <${Figures} of=${figures} />
      <//>
      ${
        ownsServer() &&
        site.name !== "default" &&
        html`
          <${Card}
            title="Delete this site"
            text="With everything on it."
            actions=${html`
              <${Button} kind="danger" icon="trash" onClick=${() => erase(site)}>Delete<//>
            `}
          />
        `
      }
    <//>
  `;
}
