// GET /stream, read with fetch because EventSource cannot send a key.

import { createParser } from "../../vendor/eventsource-parser/index.js";
import { request } from "./api.js";

const RETRY_MS = 1500;
const SILENCE_MS = 40_000; // The server pings every 15 s.
// Only a snapshot shows that a device was erased. It is also quicker than catching up a long gap.
const SNAPSHOT_EVERY_MS = 60_000;

const onceShownOrHidden = (then, signal) =>
  document.addEventListener("visibilitychange", then, { once: true, signal });

/** Calls `on[event](data)`, `on.start()` before a snapshot and `on.drop()`, until aborted. */
export async function followStream(on, signal) {
  let cursor = null;
  let snapshotDueMs = 0;
  while (!signal.aborted) {
    // A browser opens only six connections to a server, so hidden tabs must give theirs up.
    if (document.hidden) {
      await new Promise((resume) => onceShownOrHidden(resume, signal));
      continue;
    }
    if (Date.now() >= snapshotDueMs)
      [cursor, snapshotDueMs] = [null, Date.now() + SNAPSHOT_EVERY_MS];
    const silent = new AbortController();
    const renewal = setTimeout(() => silent.abort("renewal"), snapshotDueMs - Date.now());
    onceShownOrHidden(() => silent.abort(), silent.signal);
    let watchdog = setTimeout(() => silent.abort(), SILENCE_MS);
    const parser = createParser({
      onEvent({ id, event, data }) {
        cursor = id ?? cursor;
        on[event]?.(JSON.parse(data));
      },
    });
    try {
      const answer = await request("GET", "/stream", {
        headers: cursor === null ? {} : { "Last-Event-ID": cursor },
        signal: AbortSignal.any([signal, silent.signal]),
      });
      if (cursor === null) on.start();
      const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let part; !(part = await reader.read()).done;) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => silent.abort(), SILENCE_MS);
        parser.feed(part.value);
      }
      on.drop(null);
    } catch (error) {
      if (!document.hidden && silent.signal.reason !== "renewal") on.drop(error);
    }
    silent.abort();
    clearTimeout(watchdog);
    clearTimeout(renewal);
    if (silent.signal.reason === "renewal") snapshotDueMs = 0;
    else await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}
