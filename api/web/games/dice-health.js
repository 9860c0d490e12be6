import { button, h, row, signed, stat, svg, words } from "../dom.js";
import { fairness } from "../fairness.js";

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

function chart(rules, rounds) {
  const healths = [0, ...rounds.map((r) => r.health)];
  const top = Math.max(rules.winning_health, ...healths);
  const bottom = Math.min(rules.losing_health, ...healths);
  const x = (turn) => 62 + (290 * turn) / Math.max(rounds.length, rules.tie_after_turns);
  const y = (health) => 8 + (96 * (top - health)) / (top - bottom);
  const level = (health, name) => [
    svg("line", { x1: 62, x2: 352, y1: y(health), y2: y(health) }),
    svg("text", { x: 52, y: y(health) + 4 }, `${name} ${health}`),
  ];
  return svg(
    "svg",
    { class: "chart", viewBox: "0 0 360 112", role: "img", "aria-label": "Health over the turns" },
    level(rules.winning_health, "Win"),
    level(0, ""),
    level(rules.losing_health, "Lose"),
    svg("polyline", { points: healths.map((health, turn) => `${x(turn)},${y(health)}`).join(" ") }),
    svg("circle", { cx: x(rounds.length), cy: y(healths.at(-1)), r: 4.5 }),
  );
}

export default {
  art: () => [die(3), die(5)],
  results: { win: "You win", loss: "You lose", tie: "A tie", quit: "You quit" },
  winningOutcome: "win",
  queuesMoves: true,

  setup: (start) => row(button("Pick up the dice", () => start("Pick up the dice", {}))),

  board: ({ state, rules, rounds }) => [
    h("div", { class: "dice" }, (state.last_round?.dice ?? [0, 0]).map(die)),
    h("div", { class: "stats" }, stat("Health", state.health), stat("Turns", state.turns)),
    chart(rules, rounds),
  ],

  controls: ({ action: actions }, play) =>
    h(
      "div",
      { class: "keys pair" },
      actions.map((action, i) => button(words(action), () => play({ action }), i ? "plain" : "")),
    ),
  moveName: ({ action }) => words(action),

  columns: () => ["#", "Dice", "Kind", "Change", "Health"],
  row: (r) => [r.round, r.dice.join(", "), words(r.kind), signed(r.change), r.health],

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
