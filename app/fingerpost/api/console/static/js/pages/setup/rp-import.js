import { Notice } from "../../components/content.js";
import { ask } from "../../components/dialog.js";
import { toast } from "../../components/toast.js";
import { send } from "../../lib/api.js";
import { count } from "../../lib/format.js";
import { html } from "../../lib/ui.js";
import { ImportOptions } from "../survey/import-options.js";

/** If the file leaves something unsaid, asks for the option that settles it. */
export async function importRps(file, floor) {
  const body = new FormData();
  body.append("file", file);
  async function attempt({ column, ...options }) {
    const query = { floor: floor?.name, column: column?.split(";"), ...options };
    const { rps, warnings } = await send("POST", "/rps/import", { body, query });
    toast([`Imported ${count(rps, "RP")}.`, ...warnings].join(" "));
  }
  await attempt({}).catch((error) => {
    if (!error.message.includes("--")) throw error;
    ask({
      title: "Import RPs",
      action: "Import",
      onSubmit: attempt,
      body: html`
        <${Notice} tone="warning" text=${error.message} />
        <${ImportOptions}
          error=${error}
          names=${["metres", "degrees_from", "decimal", "column", "sheet", "encoding"]}
        />
      `,
    });
  });
}
