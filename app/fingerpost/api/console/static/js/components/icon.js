import { ICONS } from "../../vendor/lucide/icons.js";
import { h, html } from "../lib/ui.js";

export const Icon = ({ name }) => html`
  <svg key=${name} class="icon" viewBox="0 0 24 24" aria-hidden="true">
    ${ICONS[name].map(([tag, attributes]) => h(tag, attributes))}
  </svg>
`;
