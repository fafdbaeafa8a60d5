import { apiEvents, get } from "./api.js";
import { useEffect, useLayoutEffect, useRef, useState } from "./ui.js";

/** How many times the event has fired. Each time renders the component again. */
export function useEventCount(target, type) {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const bump = () => setCount((before) => before + 1);
    target.addEventListener(type, bump);
    return () => target.removeEventListener(type, bump);
  }, [target, type]);
  return count;
}

export function useInterval(step, everyMs) {
  const latest = useLatest(step);
  useEffect(() => {
    if (!everyMs) return;
    const timer = setInterval(() => document.hidden || latest.current(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** For callbacks that outlive the render that made them. */
function useLatest(value) {
  const box = useRef();
  box.current = value;
  return box;
}

/** `{data, error}` for the thing named by `key`, which stays shown while a new `round` loads. */
export function useLoaded(load, key, round) {
  const [state, setState] = useState({});
  useLayoutEffect(() => {
    if (key == null) return;
    const stop = new AbortController();
    const settle = (outcome) => {
      if (stop.signal.aborted) return;
      setState((old) => ({ key, data: old.key === key ? old.data : undefined, ...outcome }));
    };
    load(stop.signal).then(
      (data) => settle({ data, round }),
      (error) => settle({ error, round }),
    );
    return () => stop.abort();
  }, [key, round]);
  return state.key === key ? state : {};
}

/** An API answer, reloaded after every change and, if asked, on a timer. No path, no request. */
export function useGet(path, query, everyMs) {
  const [polls, setPolls] = useState(0);
  const round = useEventCount(apiEvents, "changed") + polls;
  const key = path ? JSON.stringify([path, query]) : null;
  const loaded = useLoaded((signal) => get(path, query, signal), key, round);
  useInterval(() => loaded.round === round && setPolls(polls + 1), everyMs);
  return loaded;
}

export function useBlobUrl(blob) {
  const [url, setUrl] = useState(null);
  useLayoutEffect(() => {
    const made = blob ? URL.createObjectURL(blob) : null;
    setUrl(made);
    // An image that has only just been given the address must still be able to load it.
    return () => made && setTimeout(() => URL.revokeObjectURL(made), 10_000);
  }, [blob]);
  return url;
}
