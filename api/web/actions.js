// Run what the player asks for, one thing at a time, and say in words when it fails.

import { newKey } from "./api.js";
import { button, h } from "./dom.js";

const notice = document.getElementById("notice");
let busy = false;

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

// The first click of a double click may be answered before the second lands.
addEventListener(
  "click",
  (e) => e.detail > 1 && e.detail % 2 === 0 && e.target.closest("button") && ignore(e),
  true,
);
// A form that must wait keeps what was typed into it.
addEventListener("submit", (e) => busy && ignore(e), true);

export const clearNotice = () => notice.replaceChildren();

export function notify(text, retry) {
  const way = retry ? button("Try again", retry) : button("OK", clearNotice);
  notice.replaceChildren(h("p", {}, text), way);
}

/** The action gets an idempotency key, and "Try again" gives it the same one. */
export async function act(action, key = newKey()) {
  if (busy) return;
  busy = true;
  document.body.classList.add("busy");
  clearNotice();
  try {
    await action(key);
  } catch (problem) {
    notify(problem.message, problem.mayPass && (() => act(action, key)));
  } finally {
    busy = false;
    document.body.classList.remove("busy");
  }
}
