import { button, h, range, svg, words } from "../dom.js";

const FINGERS = [
  [16, 8],
  [27, 2],
  [38, 6],
  [49, 16],
]; // The left edge and raised tip of each.

function hand(raised) {
  const finger = ([x, tip], index) => {
    const y = index < raised ? tip : 30;
    return svg("rect", { x, y, width: 9.5, height: 56 - y, rx: 4.75 });
  };
  return svg(
    "svg",
    { class: raised ? "hand" : "hand closed", viewBox: "0 0 62 78", "aria-hidden": "true" },
    FINGERS.map(finger),
    svg("path", { d: "M16 42h42.5v14a20 20 0 0 1-20 20h-2.5a20 20 0 0 1-20-20z" }),
    svg("path", { class: "thumb", d: raised > 4 ? "M24 64 6 42" : "M22 62 15 51" }),
  );
}

function player(state, who, name) {
  const fingers = state.last_round?.[`${who}_fingers`] ?? 0;
  const { score } = state[who];
  const goal = state.rules.winning_score;
  return h(
    "div",
    { class: state.last_round?.winner === who ? "player won" : "player" },
    h("p", { class: "label" }, name),
    h("div", { class: "hands" }, hand(Math.min(fingers, 5)), hand(Math.max(fingers - 5, 0))),
    h("p", { class: "shown" }, fingers ? `showed ${fingers}` : "ready"),
    h("p", { class: "score" }, h("b", {}, score), ` of ${goal}`),
    h("progress", { value: score, max: goal, "aria-label": `Score: ${name}` }),
  );
}

const NAMES = { human: "You", computer: "Computer" };

export default {
  art: () => [hand(2), hand(5)],

  setup: (start) =>
    h(
      "div",
      { class: "row" },
      ["odds", "evens"].map((side) => button(`Take ${side}`, () => start({ side }))),
    ),

  board: (state) => [
    player(state, "human", `You (${state.side})`),
    player(state, "computer", "Computer"),
  ],

  controls: ({ fingers: { min, max } }, play) =>
    h(
      "fieldset",
      {},
      h("legend", {}, "How many fingers do you show?"),
      h(
        "div",
        { class: "keys" },
        range(min, max).map((fingers) => button(fingers, () => play({ fingers }), "plain")),
      ),
    ),

  columns: ["#", "You", "Computer", "Won by", "Score"],
  row: (r) => [
    r.round,
    r.human_fingers,
    r.computer_fingers,
    NAMES[r.winner],
    `${r.human_score}–${r.computer_score}`,
  ],

  summary: ({ side, human, computer }) => [
    [`As ${side}`, "You", "Computer"],
    Object.keys(human).map((name) => [words(name), human[name], computer[name]]),
  ],

  draws: (rounds) => ({ values: rounds.map((r) => r.computer_fingers), faces: 10 }),
};
