// Pairing a phone, and getting the app onto it.

import { Button, Copyable } from "../../components/buttons.js";
import { Card, Empty, Facts, Notice, Pending, Sheet } from "../../components/content.js";
import { Check, Field, Form } from "../../components/form.js";
import { blob, download, get, send } from "../../lib/api.js";
import { duration } from "../../lib/format.js";
import { useBlobUrl, useGet, useLoaded } from "../../lib/hooks.js";
import { link } from "../../lib/route.js";
import { html, useState } from "../../lib/ui.js";

const LIFETIME_MS = 600_000;
const hostOf = (url) => (URL.canParse(url) ? new URL(url).hostname : "");
const isLoopback = (url) => /^(localhost|127\..*|\[::1\])$/.test(hostOf(url));
const isNumeric = (url) => /^([\d.]+|\[.*\])$/.test(hostOf(url));

/**
 * A server with a name was given it by its owner. Otherwise it has guessed, and a guess made in a
 * container or behind a proxy is wrong, while this browser's own address is known to work.
 */
function likeliestAddress(announced) {
  const own = new URL(".", location.href).href.slice(0, -1);
  if (!announced) return own;
  return (isNumeric(announced) || isLoopback(announced)) && !isLoopback(own) ? own : announced;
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
    setOffer({ ...made, role: json.role, lastKey, endsMs: Date.now() + LIFETIME_MS });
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
                    with${" "}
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
                To offer it here, build it with${" "}
                <code>make apk</code>
                ${" "}and put${" "}
                <code>fingerpost.apk</code>
                ${" "}in the server's home folder.
              `
        }
      </p>
    <//>
  `;
}

const bringIntoView = (element) => element?.scrollIntoView({ block: "nearest" });

function Offer({ offer, withApp }) {
  const [installing, setInstalling] = useState(false);
  const { url, ...secrets } = Object.fromEntries(new URLSearchParams(offer.link.split("?")[1]));
  const text = installing
    ? encodeURI(`${url}/#/install?${new URLSearchParams(secrets)}`)
    : offer.link;
  const image = useBlobUrl(useLoaded(() => blob("POST", "/qr", { json: { text } }), text).data);
  const leftMs = offer.endsMs - Date.now();
  const keys = useGet("/keys", {}, leftMs > 0 && 2000).data?.keys ?? [];

  if (
    keys.some(
      ({ id, name, role }) => id > offer.lastKey && name === "paired" && role === offer.role,
    )
  ) {
    const [path, action] =
      offer.role === "surveyor" ? ["survey", "Follow the survey"] : ["live", "Open the live map"];
    return html`
      <${Empty} icon="circle-check" title="Paired" text="The phone has its key.">
        <a class="button primary" href=${link(path)}>${action}</a>
      <//>
    `;
  }
  if (leftMs <= 0)
    return html`<${Empty} icon="qr-code" title="That code has expired" text="Show a new one." />`;
  const facts = {
    Address: url,
    Fingerprint: secrets.pin && html`<code>${secrets.pin.match(/.{4}/g).join(" ")}</code>`,
    "Expires in": duration(leftMs / 1000),
  };
  return html`
    <img class="qr" ref=${bringIntoView} src=${image} alt="Pairing QR code" />
    ${
      withApp &&
      html`
        <${Check} onChange=${(event) => setInstalling(event.target.checked)}>
          The phone needs the app first
        <//>
      `
    }
    <h3>Or type this code into the app</h3>
    <${Copyable} text=${offer.code} label="Pairing code" />
    <${Facts} of=${facts} />
  `;
}
