// Send what the player asks for, one request at a time and once each, and say how it is going.

import { keepTrying, newIdempotencyKey, Problem } from "./api.js";
import { fill, h, notice } from "./dom.js";
import { DOUBLE_TAP } from "./input/taps.js";

const SLOW_REQUEST = 400; // After this long, the page says what it is sending.
const READING_TIME = 8000; // For this long, a refusal outlasts the player's other actions.

/** A promise for each outbox that is still sending for a screen that the player has left. */
export const stillSending = new Set();

/**
 * Returns an outbox for one screen. Put its `element` below the controls that it serves.
 *
 * A request is a function that takes an idempotency key, and is called again with the same key
 * until the server answers. That goes on after `signal` says that the player has left the screen.
 */
export function outbox(signal) {
  const progress = h("p", { "aria-live": "polite" });
  const refusal = h("div", { role: "alert" });
  const element = h("div", { class: "notices" }, progress, refusal);
  let pending, sending, refusedAt;

  function showProgress(text, style = "") {
    if (progress.textContent !== text) progress.textContent = text;
    progress.className = style;
    element.closest(".card")?.classList.toggle("busy", Boolean(text));
  }

  async function deliver(entry, request) {
    const { name } = entry;
    const report = (text, style) => entry === pending && showProgress(text, style);
    const timer = setTimeout(report, SLOW_REQUEST, `Sending “${name}”…`, "sending");
    function failed({ message }) {
      clearTimeout(timer);
      const isFirst = progress.className !== "notice";
      report(`${message} Still trying to send “${name}”…`, "notice");
      if (isFirst && entry === pending) progress.scrollIntoView({ block: "nearest" });
    }
    const warn = (event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    const key = newIdempotencyKey();
    try {
      await keepTrying(() => request(key), null, failed);
    } catch (problem) {
      if (!(problem instanceof Problem)) reportError(problem);
      refuse(`“${name}” did not go through. ${problem.message}`);
    }
    clearTimeout(timer);
    removeEventListener("beforeunload", warn);
    if (entry === pending) release();
  }

  function release() {
    pending = null;
    showProgress("");
  }

  /** Keep the notices at the top of the page, until the player leaves a screen with all sent. */
  async function carryToNextScreen() {
    if (!pending) return;
    fill(refusal);
    document.getElementById("earlier-notices").append(element);
    stillSending.add(sending);
    await sending;
    stillSending.delete(sending);
    addEventListener("hashchange", () => element.remove(), { once: true });
  }

  /** Returns why nothing can be sent now, or null if something can. */
  const objection = () => (pending ? `“${pending.name}” was still on its way` : null);

  /** Send the choice called `name`, unless another is on its way. A move has a `turn`. */
  function send(name, request, turn) {
    const now = performance.now();
    if (!pending) {
      // A refusal first names what it refuses. Left there, it would seem to refuse this try too.
      const refused = refusal.textContent.match(/“(.*?)”/)?.[1];
      if (refused === name || now - refusedAt >= READING_TIME) fill(refusal);
      pending = { name, turn, since: now };
      sending = deliver(pending, request);
    } else if (name !== pending.name || now - pending.since >= DOUBLE_TAP) {
      refuse(`That tap on “${name}” did not count, because ${objection()}.`);
    }
  }

  /** Polling may show the next turn before a move's own reply comes. It then holds up nothing. */
  function turnIs(turn) {
    if (pending?.turn !== undefined && pending.turn !== turn && !signal.aborted) release();
  }

  /** Say why something that the player has just done is not being sent. */
  function refuse(...sentences) {
    fill(refusal, notice(sentences));
    refusedAt = performance.now();
    refusal.firstChild.scrollIntoView({ block: "nearest" });
  }

  signal.addEventListener("abort", carryToNextScreen);
  return { element, send, refuse, objection, turnIs };
}
