// Pairing a phone, and getting the app onto it.

import { Button } from "../../components/buttons.js";
import { Card, Empty, Notice, Pending, Sheet } from "../../components/content.js";
import { Field, Form } from "../../components/form.js";
import { download, get, ownAddress, send } from "../../lib/api.js";
import { useGet } from "../../lib/hooks.js";
import { html, useState } from "../../lib/ui.js";
import { Offer } from "./pairing-offer.js";

const CODE_LIFETIME_MS = 600_000;
const hostOf = (url) => (URL.canParse(url) ? new URL(url).hostname : "");
const isLoopback = (url) => /^(localhost|127\..*|\[::1\])$/.test(hostOf(url));
const isNumeric = (url) => /^([\d.]+|\[.*\])$/.test(hostOf(url));

/**
 * A server with a name was given it by its owner. Otherwise it has guessed, and a guess made in a
 * container or behind a proxy is wrong, while this browser's own address is known to work.
 */
function likeliestAddress(announced) {
  if (!announced) return ownAddress;
  const guessed = isNumeric(announced) || isLoopback(announced);
  return guessed && !isLoopback(ownAddress) ? ownAddress : announced;
}

export default function Phones({ site }) {
  const { data: server, error } = useGet("/address");
  const [typed, setTyped] = useState(null);
  const [offer, setOffer] = useState(null);
  if (!server) return html`<${Pending} error=${error} />`;
  const url = typed ?? likeliestAddress(server.url);

  async function makeOffer(json) {
    const lastKey = (await get("/keys")).keys.at(-1)?.id ?? 0;
    const made = await send("POST", "/pairings", { json });
    setOffer({ ...made, role: json.role, lastKey, endsMs: Date.now() + CODE_LIFETIME_MS });
  }
  const roles = [
    ["surveyor", "Survey, and be tracked"],
    ["phone", "Only be tracked"],
  ];
  return html`
    <${Sheet}>
      <div class="tiles">
        <div class="stack">
          <${Card} title="Pair a phone" text="Each code gives one phone its own key.">
            <${Form} action="Show the code" onSubmit=${makeOffer}>
              <${Field}
                label="The phone will"
                name="role"
                options=${roles}
                initial=${site.active_model ? "phone" : "surveyor"}
              />
              <${Field} label="Device name" name="device" hint="Left empty, the phone chooses." />
              <${Field}
                label="Server address"
                name="url"
                type="url"
                required
                value=${url}
                hint="As the phone reaches it."
                onInput=${(event) => setTyped(event.target.value)}
              />
              ${
                isLoopback(url) &&
                html`
                  <${Notice} tone="warning">
                    Only this computer can reach that address. To let phones in, start the server
                    with
                    <code>fingerpost serve --host 0.0.0.0</code>
                  <//>
                `
              }
            <//>
          <//>
          <${AppCard} offered=${server.apk} />
        </div>
        <${Card}>
          ${
            offer
              ? html`<${Offer} key=${offer.code} offer=${offer} withApp=${server.apk} />`
              : html`
                  <${Empty}
                    icon="qr-code"
                    title="The code appears here"
                    text="Scan it with the phone's camera. It works once, within ten minutes."
                  />
                `
          }
        <//>
      </div>
    <//>
  `;
}

function AppCard({ offered }) {
  const fetchApp = () => download("fingerpost.apk", "GET", "/app.apk");
  return html`
    <${Card}
      title="The Android app"
      actions=${offered && html`<${Button} icon="download" onClick=${fetchApp}>Download<//>`}
    >
      <p class="muted small">
        ${
          offered
            ? "A phone that lacks it can install it from the pairing code."
            : html`
                To offer it here, build it with
                <code>make apk</code>
                and put
                <code>fingerpost.apk</code>
                in the server's home folder.
              `
        }
      </p>
    <//>
  `;
}
