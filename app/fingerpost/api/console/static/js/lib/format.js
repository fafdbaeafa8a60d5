// Figures and times as people read them. A missing value is a dash.

const orDash =
  (format) =>
  (value, ...rest) =>
    value == null ? "–" : format(value, ...rest);
const whole = new Intl.NumberFormat();
const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const toTheSecond = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "medium",
});
const dayAlone = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export const number = orDash((value) => whole.format(value));
export const metres = orDash((value, digits = 1) => `${value.toFixed(digits)} m`);
export const percent = orDash((share, digits = 0) => `${(100 * share).toFixed(digits)}%`);
export const when = orDash((time) => dayAndTime.format(new Date(time)));
export const moment = orDash((time) => toTheSecond.format(new Date(time)));
export const day = orDash((time) => dayAlone.format(new Date(time)));
export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
export const position = ({ x, y }) => (x == null ? "–" : `${x.toFixed(1)}, ${y.toFixed(1)}`);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const naturally = new Intl.Collator(undefined, { numeric: true }).compare;
export const matches = (text, sought) => text.toLowerCase().includes(sought.trim().toLowerCase());

/** "3" is shown as "Floor 3", and "Attic" as it is. */
export const floorName = orDash((name) => (/^-?\d+$/.test(name) ? `Floor ${name}` : name));
export const rpName = orDash((name) => (/^\d+$/.test(name) ? `RP ${name}` : name));

const SPLITS = {
  walk: "whole walks",
  session: "whole sessions",
  place: "whole places",
  time: "each place's last scans",
};
export const heldOut = (split) => SPLITS[split] ?? split;

export const duration = orDash((seconds) => {
  if (seconds < 60) return `${Math.round(seconds)} s`;
  if (seconds < 3600) return `${Math.round(seconds / 60)} min`;
  if (seconds < 172_800) return `${Number((seconds / 3600).toFixed(1))} h`;
  return `${Math.round(seconds / 86_400)} days`;
});

export const ago = (ageMs) => (ageMs < 5000 ? "now" : `${duration(ageMs / 1000)} ago`);

/** A zone event. */
export function happening({ device, type, reason, zone }) {
  if (type === "enter") return `${device} entered ${zone}`;
  return `${device} ${reason === "away" ? "fell silent in" : "left"} ${zone}`;
}

/** The server's messages start in lower case, and some start with a file's name. */
export const sentence = (message) => (/^[a-z]+ /.test(message) ? capital(message) : message);
