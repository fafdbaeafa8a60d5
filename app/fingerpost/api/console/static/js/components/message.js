import { sentence } from "../lib/format.js";
import { html } from "../lib/ui.js";

/** Words from the server, which puts commands between backticks. */
export const Message = ({ text }) =>
  sentence(text)
    .split("`")
    .map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
