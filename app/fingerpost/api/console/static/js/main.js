import { applyTheme } from "./lib/theme.js";
import { html, render } from "./lib/ui.js";
import { App } from "./shell/app.js";

applyTheme();
render(html`<${App} />`, document.getElementById("app"));
