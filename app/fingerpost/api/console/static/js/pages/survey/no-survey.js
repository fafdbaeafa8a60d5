import { Empty } from "../../components/content.js";
import { link } from "../../lib/route.js";
import { may } from "../../lib/session.js";
import { html } from "../../lib/ui.js";

export const NoSurvey = () => html`
  <${Empty}
    icon="footprints"
    title="No survey yet"
    text="Scan at each reference point (RP) with a surveyor's phone, or import scans that you already have."
  >
    ${
      may("administer") &&
      html`
        <div class="row">
          <a class="button primary" href=${link("setup/phones")}>Pair a phone</a>
          <a class="button" href=${link("survey/import")}>Import a file</a>
        </div>
      `
    }
  <//>
`;
