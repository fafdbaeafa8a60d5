import { html, useMemo, useState } from "../lib/ui.js";
import { Button } from "./buttons.js";
import { Failure } from "./content.js";
import { Icon } from "./icon.js";
import { reportFailure } from "./toast.js";

let fieldsMade = 0;

/** Values by name: numbers as numbers, boxes as booleans, and null for a field left empty. */
export function valuesOf(form) {
  const value = (field) => {
    if (field.type === "checkbox") return field.checked;
    if (field.type === "file") return field.files[0] ?? null;
    if (field.value.trim() === "") return null;
    if (field.type === "number") return field.valueAsNumber;
    return field.type === "password" || field.options ? field.value : field.value.trim();
  };
  const named = [...form.elements].filter((field) => field.name);
  return Object.fromEntries(named.map((field) => [field.name, value(field)]));
}

/** If `onSubmit` fails, the form stays as typed and shows why. */
export function Form({ onSubmit, action, kind = "primary", onCancel, extra, children, ...rest }) {
  const [{ busy, error }, setState] = useState({});
  async function submit(event) {
    event.preventDefault();
    if (busy) return;
    const form = event.target;
    setState({ busy: true });
    try {
      await onSubmit(valuesOf(form));
      setState({});
    } catch (error) {
      if (!form.isConnected) return reportFailure(error); // Its dialog was closed meanwhile.
      setState({ error });
      form.elements.namedItem(error.field)?.focus();
    }
  }
  return html`
    <form class="stack" onSubmit=${submit} ...${rest}>
      ${children} <${Failure} error=${error} />
      <div class="row end wrap">
        ${extra && html`<div class="grow">${extra}</div>`}
        ${onCancel && html`<${Button} onClick=${onCancel}>Cancel<//>`}
        <${Button} type="submit" kind=${kind} aria-busy=${Boolean(busy)}>${action}<//>
      </div>
    </form>
  `;
}

/** `options` are [value, text] pairs. */
export const Select = ({ options, initial, ...rest }) => html`
  <select ...${rest}>
    ${options.map(
      ([value, text]) => html`
        <option key=${value} value=${value} defaultSelected=${value === initial}>${text}</option>
      `,
    )}
  </select>
`;

/** An input or, with `options`, a select. `initial` is its value until the user changes it. */
export function Field({ label, hint, options, initial, as = "input", ...rest }) {
  const id = useMemo(() => `field-${++fieldsMade}`, []);
  const shared = { id, "aria-describedby": hint && `${id}-hint`, ...rest };
  const step = rest.type === "number" ? "any" : undefined;
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      ${
        options
          ? html`<${Select} options=${options} initial=${initial} ...${shared} />`
          : html`<${as} defaultValue=${initial} step=${step} autocomplete="off" ...${shared} />`
      }
      ${hint && html`<small id="${id}-hint">${hint}</small>`}
    </div>
  `;
}

export const Check = ({ children, ...rest }) => html`
  <label class="check">
    <input type="checkbox" ...${rest} />
    ${children}
  </label>
`;

export const Search = ({ label, value, onInput }) => html`
  <div class="search">
    <${Icon} name="search" />
    <input
      type="search"
      aria-label=${label}
      placeholder=${label}
      value=${value}
      onInput=${(event) => onInput(event.target.value)}
    />
  </div>
`;
