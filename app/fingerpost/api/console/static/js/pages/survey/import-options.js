// What a file may leave unsaid. Each option goes by its flag, since errors name it that way.

import { Field } from "../../components/form.js";
import { html, useLayoutEffect, useRef } from "../../lib/ui.js";

const choice = (...pairs) => ({ options: [["", "From the file"], ...pairs] });
const OPTIONS = {
  positive_signals: {
    hint: "What signals above zero are.",
    placeholder: "magnitude, percent or offset:100",
  },
  not_heard: { hint: "What stands for an AP that was not heard.", placeholder: "-110 or empty" },
  decimal: { hint: "The decimal mark.", ...choice(["point", "Point"], ["comma", "Comma"]) },
  date_order: {
    hint: "How to read 01/02/03.",
    ...choice(
      ["dmy", "Day, month, year"],
      ["mdy", "Month, day, year"],
      ["ymd", "Year, month, day"],
    ),
  },
  time_zone: { hint: "For times that name none; otherwise UTC.", placeholder: "Europe/Lisbon" },
  metres: {
    hint: "For coordinates that could be degrees.",
    ...choice(["true", "They are metres"]),
  },
  degrees_from: {
    hint: "For degrees: the latitude and longitude that become 0, 0.",
    placeholder: "39.9925,-0.0691",
  },
  two_positions: {
    hint: "For an RP that is given several.",
    ...choice(["mean", "Average them"], ["split", "Make an RP of each"]),
  },
  column: {
    hint: "Which heading holds a field; part several with ;",
    placeholder: "rp=Raum; floor=Etage",
  },
  sheet: { hint: "The workbook's sheet to read." },
  encoding: { hint: "The text's encoding.", placeholder: "cp1251" },
  rps: { hint: "A table of RP coordinates: rp, x, y, floor.", type: "file" },
  macs: { hint: "A table of AP names and their MACs.", type: "file" },
};

const flag = (name) => `--${name.replace("_", "-")}`;

/** Those that `error` names are marked, and brought into view. */
export function ImportOptions({ error, names = Object.keys(OPTIONS) }) {
  const wanted = (name) =>
    Boolean(error?.field?.startsWith(name) || error?.message.includes(flag(name)));
  const details = useRef();
  useLayoutEffect(() => {
    details.current.open ||= names.some(wanted);
  }, [error]);
  return html`
    <details ref=${details}>
      <summary>Options</summary>
      <div class="fields">
        ${names.map(
          (name) => html`
            <${Field}
              name=${name}
              label=${html`<code>${flag(name)}</code>`}
              aria-invalid=${wanted(name)}
              ...${OPTIONS[name]}
            />
          `,
        )}
      </div>
    </details>
  `;
}
