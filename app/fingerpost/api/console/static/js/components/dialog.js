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

/** A form in a dialog, which closes once `onSubmit` has succeeded. */
export function ask({ title, action, kind, body, onSubmit }) {
  showDialog(title, (close) => {
    const submit = async (values) => {
      await onSubmit(values);
      close();
    };
    return html`
      <${Form} action=${action} kind=${kind} onSubmit=${submit} onCancel=${close}>${body}<//>
    `;
  });
}

export const confirmLoss = (title, consequence, action, onSubmit) =>
  ask({
    title,
    action,
    onSubmit,
    kind: "destructive",
    body: html`<p class="muted">${consequence}</p>`,
  });

export const showSecret = (title, secret) =>
  showDialog(
    title,
    (close) => html`
      <p class="muted">Copy it now. It cannot be shown again.</p>
      <${Copyable} text=${secret} label="Secret" />
      <div class="row end"><${Button} kind="primary" onClick=${close}>Done<//></div>
    `,
  );
