// A pairing code, until a phone uses it or it expires.

import { Copyable } from "../../components/buttons.js";
import { Empty, Facts, Failure } from "../../components/content.js";
import { Check } from "../../components/form.js";
import { blob } from "../../lib/api.js";
import { duration } from "../../lib/format.js";
import { useBlobUrl, useGet, useLoaded } from "../../lib/hooks.js";
import { link } from "../../lib/route.js";
import { html, useState } from "../../lib/ui.js";

const bringIntoView = (element) => element?.scrollIntoView({ block: "nearest" });

export function Offer({ offer, withApp }) {
  const [installing, setInstalling] = useState(false);
  const { url, ...secrets } = Object.fromEntries(new URLSearchParams(offer.link.split("?")[1]));
  const text = installing
    ? encodeURI(`${url}/#/install?${new URLSearchParams(secrets)}`)
    : offer.link;
  const qr = useLoaded(() => blob("POST", "/qr", { json: { text } }), text);
  const image = useBlobUrl(qr.data);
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
    <${Failure} error=${qr.error} />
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
