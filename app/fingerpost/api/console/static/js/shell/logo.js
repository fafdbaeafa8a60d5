import { html } from "../lib/ui.js";

const IMAGE = import.meta.resolve("../../logo.svg");

export const Logo = () => html`
  <div class="logo">
    <img src=${IMAGE} alt="" width="26" height="26" />
    <span>Fingerpost</span>
  </div>
`;
