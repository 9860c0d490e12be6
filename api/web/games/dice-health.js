// How the page draws dice health. catalogue.js lists what a game's file gives.

import { button, h, row, signed, stat, svg, words } from "../dom.js";
import { fairness } from "../parts/fairness.js";

// The cells of a three by three grid that hold a pip, for a blank die and then each face.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function die(face) {
  const pip = (cell) =>
    svg("circle", { cx: 16 + 14 * (cell % 3), cy: 16 + 14 * Math.floor(cell / 3), r: 5 });
  const label = face ? `A die showing ${face}` : "A die not yet rolled";
  return svg(
    "svg",
    { class: face ? "die" : "die closed", viewBox: "0 0 60 60", role: "img", "aria-label": label },
    svg("rect", { width: 60, height: 60, rx: 12 }),
    PIPS[face].map(pip),
  );
}

const LABEL_HEIGHT = 18;

function chart({ winning_health: win, losing_health: lose, tie_after_turns }, rounds) {
  const healths = [0, ...rounds.map((r) => r.health)];
  const top = Math.max(win, ...healths);
  const bottom = Math.min(lose, ...healths);
  const x = (turn) => 82 + (270 * turn) / Math.max(rounds.length, tie_after_turns);
  const y = (health) => 27 + (78 * (top - health)) / (top - bottom);
  const level = (health, label, labelY) => [
    svg("line", { x1: 82, x2: 352, y1: y(health), y2: y(health) }),
    svg("text", { x: 76, y: labelY + 5 }, label),
  ];
  return svg(
    "svg",
    { class: "chart", viewBox: "0 0 360 134", role: "img", "aria-label": "Health over the turns" },
    // A line may lie close to that of 0, and its label is then moved clear.
    level(win, `Win ${win}`, Math.min(y(win), y(0) - LABEL_HEIGHT)),
    level(0, "0", y(0)),
    level(lose, `Lose ${lose}`, Math.max(y(lose), y(0) + LABEL_HEIGHT)),
    svg("polyline", { points: healths.map((health, turn) => `${x(turn)},${y(health)}`).join(" ") }),
    svg("circle", { cx: x(rounds.length), cy: y(healths.at(-1)), r: 4.5 }),
  );
}

export default {
  art: () => [die(3), die(5)],
  results: { win: "You win", loss: "You lose", tie: "A tie", quit: "You quit" },
  winningOutcome: "win",

  setup: (start) => row(button("Pick up the dice", () => start("Pick up the dice", {}))),

  board: ({ state, rules, rounds }) => [
    h("div", { class: "dice" }, (state.last_round?.dice ?? [0, 0]).map(die)),
    h("div", { class: "stats" }, stat("Health", state.health), stat("Turns", state.turns)),
    chart(rules, rounds),
  ],

  controls: ({ action: actions }, { tap }) =>
    h(
      "div",
      { class: "keys pair" },
      actions.map((action, i) =>
        button(words(action), (click) => tap({ action }, click), i ? "plain" : ""),
      ),
    ),
  moveName: ({ action }) => words(action),

  columns: () => ["#", "Dice", "Kind", "Change", "Health"],
  row: (r) => [r.round, r.dice.join(", "), words(r.kind), signed(r.change), r.health],

  progress: (state) => `Turn ${state.turns + 1}, with health ${state.health}`,

  summary: (state) => [
    ["Figure", "Value"],
    [
      ["Health", state.health],
      ["Turns", state.turns],
    ],
  ],

  footnote: (state, rounds) =>
    fairness(state, { values: rounds.flatMap((r) => r.dice), faces: PIPS.length - 1 }),
};
