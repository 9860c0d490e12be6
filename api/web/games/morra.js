import { button, h, range, row, svg, words } from "../dom.js";
import { fairness } from "../fairness.js";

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

const gotBonus = (round, key, rules) =>
  rules.bonus_points > 0 && [key, "both"].includes(round.bonus_to);

/** Where a player's points in a round came from. */
const gains = (round, key, rules) =>
  [
    round.winner === key && `+${rules.round_points} round`,
    gotBonus(round, key, rules) && `+${rules.bonus_points} bonus`,
  ].filter(Boolean);

function side({ key, name, role }, { state, rules }) {
  const round = state.last_round;
  const fingers = round?.[`${key}_fingers`] ?? 0;
  const { score } = state[key];
  const tags = round ? gains(round, key, rules).map((gain) => h("span", {}, gain)) : [];
  return h(
    "div",
    { class: round?.winner === key ? "player won" : "player" },
    h("p", { class: "label" }, h("span", {}, name), role && ` (${role})`),
    h("div", { class: "hands" }, hand(Math.min(fingers, 5)), hand(Math.max(fingers - 5, 0))),
    h("p", { class: "shown" }, fingers > 0 && `showed ${fingers}`),
    h("p", { class: "score" }, h("b", {}, score), ` of ${rules.winning_score}`),
    h("progress", { value: score, max: rules.winning_score, "aria-label": `Score: ${name}` }),
    h("p", { class: "gains" }, tags),
  );
}

function bonusNote({ state: { last_round: round }, rules }) {
  if (!rules.bonus_points) return null;
  let text = "Closer to the sum gets a bonus.";
  if (round?.bonus_to === "nobody") text = `No bonus: neither is closer to ${round.sum}.`;
  else if (round?.bonus_to === "both") text = `Bonus: both are as close to ${round.sum}.`;
  else if (round) {
    text = `Bonus: ${round[`${round.bonus_to}_fingers`]} is closer to the sum, ${round.sum}.`;
  }
  return h("p", { class: "caption" }, text);
}

export default {
  art: () => [hand(2), hand(5)],
  presets: { "3/2/12 edition": { round_points: 3, bonus_points: 2, winning_score: 12 } },
  results: { human_wins: "You win", computer_wins: "The computer wins", draw: "A draw" },
  winningOutcome: "human_wins",
  roles: { odds: "Take odds", evens: "Take evens" },

  setup(start) {
    const take = ([side, label]) => button(label, () => start(label, { side }));
    return row(Object.entries(this.roles).map(take));
  },

  players: (state) => [
    { key: "human", name: "You", role: state.side },
    { key: "computer", name: "Computer" },
  ],

  board: (view) => [view.players.map((player) => side(player, view)), bonusNote(view)],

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
  moveName: ({ fingers }) => String(fingers),

  statusWhileWaiting: "Move made",
  /** The keys stay while the other player chooses, so that nothing moves and the focus is kept. */
  movesWhileWaiting() {
    return { fingers: this.fields.fingers };
  },

  columns: ({ players }) => ["#", ...players.map(({ name }) => name), "Score"],
  row: (round, { players, rules }) => [
    round.round,
    ...players.map(({ key }) => [
      round[`${key}_fingers`],
      gains(round, key, rules).map((gain) => h("small", {}, " ", gain)),
    ]),
    players.map(({ key }) => round[`${key}_score`]).join("–"),
  ],

  summary: ({ side, human, computer }) => [
    [`As ${side}`, "You", "Computer"],
    Object.keys(human).map((name) => [words(name), human[name], computer[name]]),
  ],

  footnote(state, rounds) {
    const values = rounds.map((round) => round.computer_fingers);
    return fairness(state, { values, faces: this.fields.fingers.max });
  },
};
