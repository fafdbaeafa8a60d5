import { announceChange, apiEvents, get, isReachable } from "../lib/api.js";
import { useEventCount, useInterval } from "../lib/hooks.js";
import { html, useEffect } from "../lib/ui.js";

const RETRY_MS = 3000;

/** Pages keep what they last loaded, so this says when that may no longer be true. */
export function Outage() {
  useEventCount(apiEvents, "reachability");
  const down = !isReachable();
  useInterval(() => get("/me").catch(() => {}), down && RETRY_MS);
  useEffect(() => (down ? announceChange : undefined), [down]); // Reload all once it is back.
  return (
    down &&
    html`
      <p class="outage" role="alert">
        The server cannot be reached, so this page may be out of date. Trying again…
      </p>
    `
  );
}
