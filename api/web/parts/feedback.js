// What the grader saw in a student's program. It shows no mark: marks are the teacher's to give.

import { card, h, muted } from "../dom.js";

/** In the order in which they are shown. */
const STATUSES = {
  fail: "Needs fixing",
  needs_look: "Needs review",
  skipped: "Not tried",
  pass: "Passed",
};
const HEADLINES = {
  pass: "Your program passed",
  fail: "Your program has something to fix",
  needs_look: "The grader could not judge all of your program",
};
const WHAT_REVIEW_IS =
  "“Needs review” is not a fail. The grader could not tell whether that part is right, so your " +
  "teacher would have to decide.";
const EXTRAS = "These count only if your teacher says so.";

const typedLine = (text) => [h("small", {}, "The grader typed "), h("kbd", {}, text || "Enter")];

function drawLine({ text, typed, marked }) {
  const content = typed ? typedLine(text) : text;
  return h("div", {}, marked ? h("mark", {}, content) : content);
}

// Under a line of code, a compiler points at the mistake. gcc has a margin, and may add more lines.
const POINTER = /^([\s|~]*(?=\^)|\s+\|\s+(?=~))([\s^~]+)$/;
const MARGIN = /^\s*\|/;

/** Code and the lines that point at it scroll together, since wrapping would part them. */
function codeBlock([code, pointer, ...notes]) {
  const [, before, caret] = pointer.text.match(POINTER);
  return h(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": "The line of code" },
    drawLine(code),
    h("div", {}, before, h("span", { class: "caret" }, caret)),
    notes.map(drawLine),
  );
}

/** Scroll a line of code sideways, to bring the place that the compiler points at into view. */
export function showCaret(caret) {
  const block = caret.closest(".scroll");
  const offset = caret.getBoundingClientRect().left - block.getBoundingClientRect().left;
  if (offset > block.clientWidth * 0.9) block.scrollLeft = offset - block.clientWidth * 0.7;
}

function dialogue(lines) {
  const groups = [];
  for (const line of lines) {
    const last = groups.at(-1);
    const continuation = last?.length > 1 ? MARGIN : POINTER;
    if (last && continuation.test(line.text)) last.push(line);
    else groups.push([line]);
  }
  const drawn = groups.map((group) => (group.length > 1 ? codeBlock(group) : drawLine(group[0])));
  return h("div", { class: "dialogue" }, drawn);
}

/** One or more criteria of which the grader says the same, as it does when nothing would run. */
function finding(criteria) {
  const [{ status, rule, feedback, expected, dialogue: lines }] = criteria;
  const title = h("h3", {}, criteria.map((each) => each.title).join(" · "));
  return h(
    "li",
    { class: `finding stack ${status}` },
    h("div", { class: "finding-head" }, title, h("span", { class: "badge" }, STATUSES[status])),
    criteria.length === 1 && muted(rule),
    h("p", {}, feedback),
    lines.length > 0 && dialogue(lines),
    expected && h("p", {}, h("b", {}, "What was expected: "), expected),
  );
}

/** Lists the criteria, faults first. Those that did not pass for one cause share an item. */
function findings(criteria) {
  const alike = new Map();
  for (const status of Object.keys(STATUSES)) {
    for (const criterion of criteria.filter((each) => each.status === status)) {
      const group = status === "pass" ? criterion.title : `${status} ${criterion.feedback}`;
      alike.set(group, [...(alike.get(group) ?? []), criterion]);
    }
  }
  return h("ul", { class: "findings" }, [...alike.values()].map(finding));
}

/** Returns the cards for a grade. The first has an h2 that can take the focus. */
export function feedback({ verdict, language, criteria }, filesSent) {
  const all = Object.values(criteria);
  const headline = (text) => h("h2", { tabindex: -1 }, text);
  if (!language) {
    // No program was found, so the criteria say nothing of the student's work.
    const { feedback: cause, dialogue: lines } = criteria.runs;
    const quotation = lines.some(({ text }) => !cause.includes(text)) && dialogue(lines);
    return card(null, headline("Nothing was checked"), filesSent, h("p", {}, cause), quotation);
  }
  const extras = all.filter((each) => !each.out_of);
  return [
    card(
      null,
      headline(HEADLINES[verdict]),
      filesSent,
      all.some(({ status }) => status === "needs_look") &&
        h("p", { class: "caution" }, WHAT_REVIEW_IS),
      findings(all.filter((each) => each.out_of)),
    ),
    extras.length > 0 && card("Extras", muted(EXTRAS), findings(extras)),
  ];
}
