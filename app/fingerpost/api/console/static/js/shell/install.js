// What a phone sees after scanning the code that offers the app. It needs no key.

import { Button } from "../components/buttons.js";
import { download, ownAddress } from "../lib/api.js";
import { currentRoute } from "../lib/route.js";
import { html } from "../lib/ui.js";
import { Logo } from "./logo.js";

export function Install() {
  const { code = "", pin } = currentRoute().query;
  // The address is this page's own, so that a link cannot send the phone to another server.

  const pairing = `fingerpost://pair?${new URLSearchParams({ url: ownAddress, code, ...(pin && { pin }) })}`;
  const fetchApp = () => download("fingerpost.apk", "POST", "/app.apk", { json: { code } });
  return html`
    <main class="gate">
      <div class="card">
        <${Logo} />
        <h1>Set up this phone</h1>
        <ol class="steps">
          <li>
            <span class="mark">1</span>
            <div class="stack tight">
              <p>Download the Android app, and open the file to install it.</p>
              <${Button} kind="primary" icon="download" onClick=${fetchApp}>Download the app<//>
            </div>
          </li>
          <li>
            <span class="mark">2</span>
            <div class="stack tight">
              <p>Come back here, and pair it with this server.</p>
              <a class="button" href=${pairing}>Pair the app</a>
            </div>
          </li>
        </ol>
      </div>
    </main>
  `;
}
