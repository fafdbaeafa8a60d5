// Preact's templates put every value in as text, so no name can become markup.

import htm from "../../vendor/htm/htm.module.js";
import { h } from "../../vendor/preact/preact.js";

export { h, render } from "../../vendor/preact/preact.js";
export * from "../../vendor/preact/hooks.js";
export const html = htm.bind(h);
