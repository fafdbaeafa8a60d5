import { html } from "../lib/ui.js";

export const Logo = () =>
  html`<div class="logo">
    <img src="console/logo.svg" alt="" width="26" height="26" /><span>Fingerpost</span>
  </div>`;
