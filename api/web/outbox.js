// Send what the player asks for, in order and once each, and say in words how it is going.

import { newKey, persist, Problem } from "./api.js";
import { fill, h } from "./dom.js";

const SLOW = 400; // The milliseconds after which a request is mentioned.

const quoted = (name) => `“${name}”`;

function listed(entries) {
  const names = entries.map(({ name }) => quoted(name));
  if (names.length > 2 && new Set(names).size === 1) return `${names[0]} ${names.length} times`;
  return new Intl.ListFormat("en-GB").format(names);
}

/**
 * Its `element` goes below the controls that it serves, where it can neither cover nor move them.
 * A request is a function of an idempotency key. It is retried with the same key until the server
 * answers, or until `signal` says that the player has left the screen.
 */
export function outbox(signal) {
  const progress = h("p", { "aria-live": "polite" });
  const refusal = h("div", { role: "alert" });
  const element = h("div", { class: "notices" }, progress, refusal);
  const entries = [];
  let slow, failure;

  function report() {
    let text = "";
    if (entries.length && slow) text = `Sending ${listed(entries)}…`;
    if (entries.length && failure) {
      text = `${failure.message} Still trying to send ${listed(entries)}…`;
    }
    if (progress.textContent !== text) progress.textContent = text;
    progress.className = text && (failure ? "notice" : "sending");
    element.parentElement?.classList.toggle("busy", Boolean(text));
  }

  function say(text) {
    fill(refusal, text && h("p", { class: "notice" }, text));
  }

  function failed(problem) {
    const isFirst = !failure;
    failure = problem;
    report();
    if (isFirst) progress.scrollIntoView({ block: "nearest" });
  }

  async function sendAll() {
    const timer = setTimeout(() => {
      slow = true;
      report();
    }, SLOW);
    const warn = (event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    try {
      while (entries.length) {
        const [{ request, key }] = entries;
        await persist(() => request(key), signal, failed);
        entries.shift();
        failure = null;
        report();
      }
    } catch (problem) {
      say(`${listed(entries)} did not go through. ${problem.message}`);
      if (!(problem instanceof Problem)) throw problem;
    } finally {
      clearTimeout(timer);
      removeEventListener("beforeunload", warn);
      entries.length = 0;
      slow = failure = null;
      report();
    }
  }

  /** Send this after whatever is already on its way. */
  function queue(name, request) {
    say("");
    entries.push({ name, request, key: newKey() });
    if (entries.length === 1) sendAll();
    report();
  }

  /** Send this now, or refuse it if something is already on its way. */
  function send(name, request) {
    if (!entries.length) return queue(name, request);
    slow = true;
    report();
    const first = quoted(entries[0].name);
    say(`That tap on ${quoted(name)} did not count, because ${first} was still on its way.`);
  }

  return { element, queue, send, say, waiting: () => entries.length };
}
