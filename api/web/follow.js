// Keep a screen up to date while it is in view.

import { pause, persist, Problem } from "./api.js";
import { reopen } from "./links.js";

const PAUSE_AFTER_REFUSAL = 5000;

const nextEvent = (target, name) =>
  new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));

/**
 * Call `look({ fresh, signal })` until it gives false. `fresh` asks for an answer at once: it is
 * set after a failure, and when a phone wakes or its network returns. A request from before then
 * may never be answered, so it is dropped. A hidden page asks nothing.
 */
export async function follow(look, signal, showConnected) {
  let current = new AbortController();
  let fresh = false;
  const interrupt = () => current.abort();
  document.addEventListener("visibilitychange", interrupt, { signal });
  addEventListener("online", interrupt, { signal });
  signal.addEventListener("abort", interrupt);

  function failed() {
    fresh = true;
    showConnected(false);
  }

  for (let goOn = true; goOn;) {
    while (document.hidden) {
      fresh = true;
      await nextEvent(document, "visibilitychange");
    }
    if (signal.aborted) return;
    current = new AbortController();
    try {
      goOn = await persist(() => look({ fresh, signal: current.signal }), current.signal, failed);
      fresh = false;
      showConnected(true);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      fresh = true;
      if (current.signal.aborted) continue;
      // Opening a deleted game again says that it has gone, in place of its controls.
      if (problem.code === "not_found") return reopen();
      failed();
      await pause(PAUSE_AFTER_REFUSAL);
    }
  }
}

/** Refresh a list whenever the player comes back from another tab, window or app. */
export function onReturn(refresh, signal) {
  function returned() {
    if (document.hidden) return;
    persist(refresh, signal).catch((problem) => {
      if (!signal.aborted) throw problem;
    });
  }
  document.addEventListener("visibilitychange", returned, { signal });
  addEventListener("focus", returned, { signal });
}
