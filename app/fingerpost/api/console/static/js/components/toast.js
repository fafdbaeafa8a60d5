import { html, render } from "../lib/ui.js";
import { Message } from "./message.js";

const LEAST_SHOWN_MS = 4000;
const READING_MS_PER_CHARACTER = 70;

export function toast(text, tone = "") {
  const note = document.createElement("div");
  // Only a popover shows above an open dialog.
  Object.assign(note, { className: `toast ${tone}`, popover: "manual" });
  render(html`<${Message} text=${text} />`, note);
  document.getElementById("toasts").replaceChildren(note);
  note.showPopover();
  setTimeout(() => note.remove(), LEAST_SHOWN_MS + text.length * READING_MS_PER_CHARACTER);
}

export const reportFailure = (error) => toast(error.message, "danger");
