// Check my program: a student sends their files to the grader, and sees what it makes of them.

import { get, keepTrying, Problem, upload, wrongLink } from "../api.js";
import { button, card, fill, h, lead, muted, row } from "../dom.js";
import { chosenFiles, droppedFiles, filesToSend } from "../input/files.js";
import { feedback, showCaret } from "../parts/feedback.js";
import { rulesInLink, ruleTags } from "../rules.js";

const KEY = /^[!-~]{20,}$/; // As in api/settings.py.
const TAKEN = 1000; // A server that has not refused a program in this time is at work on it.
const LONG_WAIT = 20_000;
const NAMES_SHOWN = 5;

const PLAYING = "Playing your program…";
const STILL_WORKING = "Still working. When a class checks at once, it can take some minutes.";
const ADVICE = {
  key_required: "The key in this link does not work. Ask your teacher for the current link.",
  grading_off: "Checking programs is turned off here. Ask your teacher whether it should be on.",
  overloaded: "Many programs are being checked. Leave this page open, and yours will get its turn.",
  shutting_down: "Parlour is restarting. Your program will be sent again.",
};

/**
 * Returns the link's `rules`, those of them that it `named`, and the `keys` that it may mean. Only
 * named rules are sent, since the grader leaves some others open. Punctuation at the link's end may
 * belong to the key or to the sentence around it, so there can be two keys.
 */
function readLink(game, { query, wholeQuery }) {
  const keyIn = (text) => new URLSearchParams(text).get("key")?.replaceAll(" ", "+") ?? "";
  const keys = [...new Set([keyIn(query), keyIn(wholeQuery)])].filter((key) => KEY.test(key));
  if (!keys.length) {
    throw wrongLink("Its key is missing or cut short. Copy the whole of your teacher's link.");
  }
  const parameters = new URLSearchParams(query);
  parameters.delete("key");
  const rules = rulesInLink(game, String(parameters));
  const named = Object.fromEntries([...parameters.keys()].map((name) => [name, rules[name]]));
  return { keys, rules, named };
}

/** Returns the grade, by the first of the keys that the server takes. */
async function grade(game, body, [key, ...otherKeys], signal) {
  try {
    return await upload(`v1/${game.name}/grade`, body, key, signal);
  } catch (problem) {
    if (problem.code !== "key_required" || !otherKeys.length) throw problem;
    return grade(game, body, otherKeys, signal);
  }
}

function sentNote({ files, leftOut }) {
  const names = files.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const more = files.length > names.length ? ` and ${files.length - names.length} more` : "";
  const why = " Pictures, documents, libraries and compiled files were left out, to keep it small.";
  return muted(`You sent ${names.join(", ")}${more}.`, leftOut > 0 && why);
}

/** A button that opens the browser's file picker, and calls `check` with what is chosen. */
function pickerButton(label, properties, check, style) {
  const input = h("input", { type: "file", hidden: "", ...properties });
  input.addEventListener("change", () => {
    if (input.files.length) check(chosenFiles(input));
    input.value = ""; // Or choosing the same file again, once it is mended, would be no change.
  });
  return [button(label, () => input.click(), style), input];
}

/** Call `check` for files dropped anywhere. The browser would otherwise leave the page for them. */
function takeDrops(zone, check, signal) {
  function onDrag(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") check(droppedFiles(event.dataTransfer));
  }
  for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, onDrag, { signal });
}

export async function checkScreen(game, address, signal) {
  if (!(await get("v1")).grading) {
    return [h("h1", {}, "Check my program"), lead(ADVICE.grading_off)];
  }
  const { keys, rules, named } = readLink(game, address);
  const outcome = h("div", { class: "panels" });
  let latest; // Aborts the check that is under way.
  signal.addEventListener("abort", () => latest?.abort());

  function stop() {
    latest.abort();
    fill(outcome);
    zone.querySelector("button").focus();
  }

  /** Show that it is working, and return the grade. */
  async function send(sent, attempt) {
    const status = h("p", { class: "sending", role: "status" }, PLAYING);
    const say = (text) => status.textContent !== text && fill(status, text);
    fill(outcome, card(null, status, sentNote(sent), button("Stop", stop, "plain")));
    status.scrollIntoView({ block: "nearest" });

    const body = new FormData();
    for (const { name, file } of sent.files) body.append("file", file, name);
    body.append("rules", JSON.stringify(named));

    function post() {
      const timers = [setTimeout(say, TAKEN, PLAYING), setTimeout(say, LONG_WAIT, STILL_WORKING)];
      return grade(game, body, keys, attempt).finally(() => timers.forEach(clearTimeout));
    }
    const failed = ({ code, message }) => say(ADVICE[code] ?? `${message} Still trying…`);
    return keepTrying(post, attempt, failed);
  }

  /** Check these files, in place of any that are still being checked. */
  async function check(pending) {
    latest?.abort();
    latest = new AbortController();
    const attempt = latest.signal;
    try {
      const sent = await filesToSend(pending);
      if (attempt.aborted || signal.aborted) return;
      fill(outcome, feedback(await send(sent, attempt), sentNote(sent)));
    } catch (problem) {
      if (attempt.aborted) return;
      if (!(problem instanceof Problem)) reportError(problem);
      const text = ADVICE[problem.code] ?? problem.message;
      fill(outcome, h("p", { class: "notice", role: "alert", tabindex: -1 }, text));
    }
    outcome.querySelector("[tabindex]").focus();
    for (const caret of outcome.querySelectorAll(".caret")) showCaret(caret);
  }

  const zone = h(
    "div",
    { class: "drop stack" },
    h("p", {}, "Drop your source files, their folder or a zip here."),
    row(
      pickerButton("Choose files", { multiple: "" }, check, ""),
      pickerButton("Choose a folder", { webkitdirectory: "" }, check, "plain"),
    ),
  );
  takeDrops(zone, check, signal);
  const purpose = muted(
    "The grader plays your program, and says what it saw. This is a rehearsal: it gives no mark, " +
      "keeps nothing and hands nothing in. Try as often as you like.",
  );
  return h(
    "div",
    { class: "check" },
    h("h1", {}, "Check my program"),
    h("div", { class: "panels" }, card(game.title, ruleTags(game, rules), purpose, zone), outcome),
  );
}
