// GET /stream, read with fetch because EventSource cannot send a key.

import { createParser } from "../../vendor/eventsource-parser/index.js";
import { request } from "./api.js";

const RETRY_MS = 1500;
const SILENCE_MS = 40_000; // The server pings every 15 s.
const RESUMABLE_MS = 60_000; // After a longer gap, a snapshot is quicker than catching up.

const onceShownOrHidden = (then, signal) =>
  document.addEventListener("visibilitychange", then, { once: true, signal });

/** Calls `on[event](data)`, `on.start()` before a snapshot and `on.drop()`, until aborted. */
export async function followStream(on, signal) {
  let cursor = null;
  let heardMs = 0;
  while (!signal.aborted) {
    // A browser opens only six connections to a server, so hidden tabs must give theirs up.
    if (document.hidden) {
      await new Promise((resume) => onceShownOrHidden(resume, signal));
      continue;
    }
    if (Date.now() - heardMs > RESUMABLE_MS) cursor = null;
    const silent = new AbortController();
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
        heardMs = Date.now();
        parser.feed(part.value);
      }
      on.drop(null);
    } catch (error) {
      if (!document.hidden) on.drop(error);
    }
    silent.abort();
    clearTimeout(watchdog);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}
