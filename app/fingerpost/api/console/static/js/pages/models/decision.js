// Why a candidate model was, or was not, put in the active one's place.

import { Badge } from "../../components/content.js";
import { Table } from "../../components/lists.js";
import { Message } from "../../components/message.js";
import { capital, metres, percent } from "../../lib/format.js";
import { html } from "../../lib/ui.js";

const figure = (check, field) =>
  check.unit === "m" ? metres(check[field], 2) : percent(check[field], 1);

const COLUMNS = [
  ["Check", (check) => capital(check.name), "prose"],
  ["Active model", (check) => figure(check, "active"), "number"],
  ["Candidate", (check) => figure(check, "candidate"), "number"],
  ["At most", (check) => figure(check, "limit"), "number"],
  [
    "Result",
    ({ passed }) => html`
      <${Badge} tone=${passed ? "good" : "danger"}>${passed ? "Passed" : "Failed"}<//>
    `,
    "number",
  ],
];

export const Decision = ({ reason, checks }) => html`
  <p><${Message} text=${reason} /></p>
  ${checks.length > 0 && html`<${Table} label="Checks" rows=${checks} columns=${COLUMNS} />`}
`;
