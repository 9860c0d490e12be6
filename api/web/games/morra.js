// How the page draws Morra. catalogue.js lists what a game's file gives.

import { button, h, range, row, svg, words } from "../dom.js";
import { fairness } from "../parts/fairness.js";

// The left edge of each finger, and the height of its tip when raised.
const FINGERS = [
  [16, 8],
  [27, 2],
  [38, 6],
  [49, 16],
];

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

/** Returns a label, such as "+1 bonus", for each way in which a player scored in a round. */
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
    h("p", { class: "label" }, h("span", {}, name), role && [" ", h("span", {}, `(${role})`)]),
    h("div", { class: "hands" }, hand(Math.min(fingers, 5)), hand(Math.max(fingers - 5, 0))),
    h("p", { class: "shown" }, fingers > 0 && `showed ${fingers}`),
    h("p", { class: "score" }, h("b", {}, score), ` of ${rules.winning_score}`),
    h("progress", { value: score, max: rules.winning_score, "aria-label": `Score: ${name}` }),
    h("p", { class: "gains" }, tags),
  );
}

const parity = (sum) => (sum % 2 ? "odd" : "even");

function bonusNote(round) {
  if (round.bonus_to === "nobody") return "Neither is closer.";
  if (round.bonus_to === "both") return "Both get the bonus.";
  return `Bonus: ${round[`${round.bonus_to}_fingers`]} is closer.`;
}

/** Says why the last round's points went as they did. It fits one line, so that no key moves. */
function caption({ state: { last_round: round }, rules }) {
  const hasBonus = rules.bonus_points > 0;
  if (!round) return hasBonus ? "Closer to the sum gets a bonus." : "Is the sum odd or even?";
  return [`Sum ${round.sum}, ${parity(round.sum)}. `, hasBonus && bonusNote(round)];
}

/** Explains the outcome when both have reached the winning score, as at 7–6 or 6–6. */
function jointFinishNote({ state, rules, players }) {
  const [first, second] = players.map(({ key }) => state[key].score);
  if (Math.min(first, second) < rules.winning_score) return null;
  const both = `Both reached ${rules.winning_score}`;
  if (rules.joint_finish === "draw") return `${both}, which is a draw whatever the scores.`;
  if (rules.joint_finish === "round_winner") return `${both}, so the last round decides.`;
  if (first !== second) return `${both}, so the higher score wins.`;
  return `${both} with level scores, so ${state.outcome ? "neither wins" : "play goes on"}.`;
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

  board: (view) => [
    view.players.map((player) => side(player, view)),
    h("p", { class: "caption" }, caption(view)),
  ],
  reword: (text) => text.replace(/, so the sum is (\d+)/, (_, n) => `. Sum ${n} is ${parity(n)}`),
  remark: jointFinishNote,

  controls: ({ fingers: { min, max } }, { tap }) =>
    h(
      "fieldset",
      {},
      h("legend", {}, "How many fingers do you show?"),
      h(
        "div",
        { class: "keys" },
        range(min, max).map((n) => button(n, (click) => tap({ fingers: n }, click), "plain")),
      ),
    ),
  moveName: ({ fingers }) => String(fingers),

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

  progress: ({ side, human, computer }) =>
    `You (${side}) ${human.score}, computer ${computer.score}`,

  summary: ({ side, human, computer }) => [
    [`As ${side}`, "You", "Computer"],
    Object.keys(human).map((name) => [words(name), human[name], computer[name]]),
  ],

  footnote(state, rounds) {
    const values = rounds.map((round) => round.computer_fingers);
    return fairness(state, { values, faces: this.fields.fingers.max });
  },
};
