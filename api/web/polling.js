// Keep a screen up to date while it is in view.

import { keepTrying, pause, Problem } from "./api.js";
import { reopen } from "./links.js";
import { stillSending } from "./outbox.js";

const PAUSE_AFTER_REFUSAL = 5000;

const nextEvent = (target, name) =>
  new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));

/**
 * Call `update({ atOnce, signal })` again and again while the page is in view, until it returns
 * false.
 *
 * `atOnce` asks for an answer without waiting. It is set after a failure, and when a phone wakes or
 * its network returns. A request from before then may never be answered, so it is aborted.
 */
export async function poll(update, signal, showConnected = () => {}) {
  let current = new AbortController();
  let atOnce = false;
  const interrupt = () => current.abort();
  document.addEventListener("visibilitychange", interrupt, { signal });
  addEventListener("online", interrupt, { signal });
  signal.addEventListener("abort", interrupt);

  function failed() {
    atOnce = true;
    showConnected(false);
  }

  let goOn = true;
  while (goOn) {
    while (document.hidden) {
      atOnce = true;
      await nextEvent(document, "visibilitychange");
    }
    if (signal.aborted) return;
    current = new AbortController();
    try {
      goOn = await keepTrying(
        () => update({ atOnce, signal: current.signal }),
        current.signal,
        failed,
      );
      atOnce = false;
      showConnected(true);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      atOnce = true;
      if (current.signal.aborted) continue;
      // The game has been deleted, or a login has run out. Loading the screen again says so.
      if (["not_found", "login_required"].includes(problem.code)) return reopen();
      failed();
      await pause(PAUSE_AFTER_REFUSAL);
    }
  }
}

/**
 * Call `refresh` now, when what an earlier screen left unsent has been sent, and whenever the
 * player comes back from another tab, window or app.
 */
export async function keepFresh(refresh, signal) {
  function again() {
    if (document.hidden || signal.aborted) return;
    keepTrying(refresh, signal).catch((problem) => {
      if (!signal.aborted) throw problem;
    });
  }
  const unsent = [...stillSending];
  await refresh();
  for (const sending of unsent) sending.then(again);
  document.addEventListener("visibilitychange", again, { signal });
  addEventListener("focus", again, { signal });
}
