import { html, render } from "../lib/ui.js";
import { Button, Copyable } from "./buttons.js";
import { Form } from "./form.js";

/** `content(close)` fills a modal dialog. The browser traps the focus, and Escape closes it. */
export function showDialog(title, content) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
  });
  render(
    html`
      <div class="stack">
        <h2>${title}</h2>
        ${content(() => dialog.close())}
      </div>
    `,
    dialog,
  );
  dialog.showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** A form in a dialog. Once `onSubmit` has succeeded it closes, and `onDone` gets the result. */
export function ask({ title, text, action, kind, body, onSubmit, onDone }) {
  showDialog(title, (close) => {
    const submit = async (values) => {
      const result = await onSubmit(values);
      close();
      onDone?.(result);
    };
    return html`
      ${text && html`<p class="muted">${text}</p>`}
      <${Form} action=${action} kind=${kind} onSubmit=${submit} onCancel=${close}>${body}<//>
    `;
  });
}

export const confirmLoss = (title, text, action, onSubmit) =>
  ask({ title, text, action, onSubmit, kind: "destructive" });

export const showSecret = (title, purpose, secret) =>
  showDialog(
    title,
    (close) => html`
      <p class="muted">${purpose} Copy it now: it cannot be shown again.</p>
      <${Copyable} text=${secret} label="Secret" />
      <div class="row end"><${Button} kind="primary" onClick=${close}>Done<//></div>
    `,
  );
