// Why a candidate model was, or was not, put in the active one's place.

import { Badge } from "../../components/content.js";
import { Table } from "../../components/lists.js";
import { capital, metres, percent, sentence } from "../../lib/format.js";
import { html } from "../../lib/ui.js";

const TONES = { activated: "good", passed: "good", rejected: "danger" };
const figure = (check, field) =>
  check.unit === "m" ? metres(check[field], 2) : percent(check[field], 1);

const COLUMNS = [
  ["Check", (check) => capital(check.name), "prose"],
  ["Active", (check) => figure(check, "active"), "number"],
  ["Candidate", (check) => figure(check, "candidate"), "number"],
  ["Limit", (check) => figure(check, "limit"), "number"],
  [
    "Result",
    ({ passed }) =>
      html`<${Badge} tone=${passed ? "good" : "danger"}>${passed ? "Passed" : "Failed"}<//>`,
    "number",
  ],
];

export const Outcome = ({ outcome }) =>
  html`<${Badge} tone=${TONES[outcome]}>${capital(outcome)}<//>`;

export const Decision = ({ reason, checks }) =>
  html`<p>${sentence(reason)}</p>
    ${checks.length > 0 && html`<${Table} label="Checks" rows=${checks} columns=${COLUMNS} />`}`;
