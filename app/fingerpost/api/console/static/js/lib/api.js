// The public API. Addresses are relative, so the console also works under a proxy's prefix.

import { session } from "./session.js";

/** Fires "changed" after anything was written, and "refused" when the key stops working. */
export const apiEvents = new EventTarget();
export const announceChange = () => apiEvents.dispatchEvent(new Event("changed"));

export class ApiError extends Error {
  constructor({ code, message, field = null }) {
    super(message);
    Object.assign(this, { code, field });
  }
}

const UNREACHABLE = { code: "unreachable", message: "The server cannot be reached." };

function address(path, query) {
  const pairs = Object.entries({ site: session.site, ...query })
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value != null && value !== "");
  return `.${path}?${new URLSearchParams(pairs)}`;
}

export async function request(method, path, { query, json, body, headers, signal } = {}) {
  const answer = await fetch(address(path, query), {
    method,
    signal,
    cache: "no-store", // Positions are private.
    body: json ? JSON.stringify(json) : body,
    headers: {
      ...(session.key && { Authorization: `Bearer ${session.key}` }),
      ...(json && { "Content-Type": "application/json" }),
      ...headers,
    },
  }).catch(() => Promise.reject(new ApiError(UNREACHABLE)));
  if (answer.ok) return answer;
  const failure = await answer.json().catch(() => null); // A proxy's errors are not JSON.
  const error = failure?.error ?? { message: `The server answered ${answer.status}.` };
  if (error.code === "invalid_key") apiEvents.dispatchEvent(new Event("refused"));
  throw new ApiError(error);
}

export const get = async (path, query, signal) =>
  (await request("GET", path, { query, signal })).json();

export const blob = async (method, path, options) => (await request(method, path, options)).blob();

/** Write something, after which every view reloads what it shows. */
export async function send(method, path, options) {
  const text = await (await request(method, path, options)).text();
  announceChange();
  return text ? JSON.parse(text) : null;
}

export async function download(name, method, path, options) {
  const href = URL.createObjectURL(await blob(method, path, options));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
