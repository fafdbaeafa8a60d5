// Preact's templates put every value in as text, so no name can become markup.

import htm from "../../vendor/htm/htm.module.js";
import { h } from "../../vendor/preact/preact.js";

export { h, render } from "../../vendor/preact/preact.js";
export * from "../../vendor/preact/hooks.js";

const build = htm.bind(h);
const spaced = new WeakMap(); // htm knows a template again by the identity of its strings.
const BREAK_BESIDE_TEXT = /(?<=[^\s>])\s*\n\s*|\s*\n\s*(?=[^\s<])/g;

/** htm drops a line break next to a tag or a value, which would join the words of wrapped prose. */
export function html(strings, ...values) {
  if (!spaced.has(strings))
    spaced.set(
      strings,
      strings.map((text) => text.replace(BREAK_BESIDE_TEXT, " ")),
    );
  return build(spaced.get(strings), ...values);
}
