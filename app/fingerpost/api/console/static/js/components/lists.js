// Lists and tables. Both show a page at a time, so that thousands of rows cost nothing.

import { number } from "../lib/format.js";
import { html, useState } from "../lib/ui.js";
import { Button } from "./buttons.js";
import { Failure } from "./content.js";

function usePaged(items, pageSize) {
  const [shown, setShown] = useState(pageSize);
  const more =
    items.length > shown &&
    html`
      <${Button} kind="quiet" onClick=${() => setShown(shown + 100)}>
        Show more (${number(items.length - shown)})
      <//>
    `;
  return [items.slice(0, shown), more];
}

/**
 * `describe(item)` gives `{key, title, detail, aside, mark, current}`. Until `items` have loaded
 * it shows nothing, or the `error` that kept them.
 */
export function List({ label, items, error, describe, onSelect, empty, pageSize = 40 }) {
  const [shown, more] = usePaged(items ?? [], pageSize);
  if (!items) return html`<${Failure} error=${error} />`;
  if (!items.length) return html`<p class="muted small">${empty}</p>`;
  const row = (item) => {
    const { key, title, detail, aside, mark, current } = describe(item);
    const choosing = onSelect && {
      type: "button",
      "aria-current": current,
      onClick: () => onSelect(item),
    };
    return html`
      <li key=${key}>
        <${onSelect ? "button" : "div"} class="item" ...${choosing}>
          ${mark}
          <span class="grow">
            <span class="title">${title}</span>
            ${detail && html`<span class="detail">${detail}</span>`}
          </span>
          <span class="aside">${aside}</span>
        <//>
      </li>
    `;
  };
  return html`
    <ul class="list" aria-label=${label}>
      ${shown.map(row)}
    </ul>
    ${more}
  `;
}

/** A column is `[heading, cell(row), class]`. On a phone the rows fold, unless `rigid`. */
export function Table({ label, rows, columns, rigid, pageSize = 50 }) {
  const [shown, more] = usePaged(rows, pageSize);
  const heading = ([text, , kind]) => html`
    <th class=${kind} scope="col">
      <span class=${kind === "actions" ? "unseen" : ""}>${text}</span>
    </th>
  `;
  const cell = (row, [text, content, kind]) => html`
    <td class=${kind} data-heading=${text}>${content(row)}</td>
  `;
  return html`
    <div class="table ${rigid ? "" : "folding"}">
      <table aria-label=${label}>
        <thead>
          <tr>
            ${columns.map(heading)}
          </tr>
        </thead>
        <tbody>
          ${shown.map(
            (row) =>
              html`<tr key=${row.id}>
                ${columns.map((column) => cell(row, column))}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${more}
  `;
}
