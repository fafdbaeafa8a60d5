import { html, useState } from "../lib/ui.js";
import { Icon } from "./icon.js";
import { reportFailure, toast } from "./toast.js";

/** Busy while an async `onClick` runs, whose failure it reports. `label` is for a lone icon. */
export function Button({ kind = "", icon, label, onClick, children, ...rest }) {
  const [busy, setBusy] = useState(false);
  async function click() {
    const work = busy ? null : onClick?.();
    if (!work?.then) return;
    setBusy(true);
    await work.catch(reportFailure);
    setBusy(false);
  }
  return html`
    <button
      type="button"
      class="button ${kind} ${children ? "" : "square"}"
      aria-label=${label}
      title=${label}
      aria-busy=${busy}
      onClick=${click}
      ...${rest}
    >
      ${icon && html`<${Icon} name=${icon} />`}${children}
    </button>
  `;
}

export function FileButton({ kind = "", icon = "upload", onFiles, children, ...rest }) {
  const [busy, setBusy] = useState(false);
  async function chosen({ target }) {
    const files = [...target.files];
    target.value = ""; // So that the same file, once corrected, can be chosen again.
    setBusy(true);
    if (files.length) await Promise.resolve(onFiles(files)).catch(reportFailure);
    setBusy(false);
  }
  return html`
    <label class="button ${kind}" aria-busy=${busy}>
      <${Icon} name=${icon} />
      ${children}
      <input type="file" class="unseen" onChange=${chosen} ...${rest} />
    </label>
  `;
}

/** Text to take elsewhere. Browsers allow copying only over HTTPS and on this computer. */
export function Copyable({ text, label }) {
  const copy = () => navigator.clipboard.writeText(text).then(() => toast("Copied."));
  return html`
    <div class="secret row">
      <code class="grow" role="group" aria-label=${label}>${text}</code>
      ${
        navigator.clipboard &&
        html`<${Button} kind="quiet" icon="copy" label="Copy" onClick=${copy} />`
      }
    </div>
  `;
}
