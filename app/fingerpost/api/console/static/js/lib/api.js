// The public API. Addresses are relative, so the console also works under a proxy's prefix.

import { session } from "./session.js";

/**
 * Fires "changed" after anything was written, "refused" when the key stops working, and
 * "reachability" when the server stops or starts answering.
 */
export const apiEvents = new EventTarget();
export const announceChange = () => apiEvents.dispatchEvent(new Event("changed"));
export const ownAddress = new URL(".", location.href).href.slice(0, -1);

const PROXY_FAILURES = [502, 503, 504];
let reachable = true;
export const isReachable = () => reachable;

function setReachable(now) {
  if (now === reachable) return;
  reachable = now;
  apiEvents.dispatchEvent(new Event("reachability"));
}

class ApiError extends Error {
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
  }).catch(() => {
    if (!signal?.aborted) setReachable(false);
    throw new ApiError(UNREACHABLE);
  });
  const failure = answer.ok ? null : await answer.json().catch(() => null); // A proxy's is not JSON.
  setReachable(Boolean(failure?.error) || !PROXY_FAILURES.includes(answer.status));
  if (answer.ok) return answer;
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
