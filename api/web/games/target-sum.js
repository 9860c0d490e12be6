// How the page draws target sum. catalogue.js lists what a game's file gives.

import { h, range, signed, stat, svg, words } from "../dom.js";
import { numberForm } from "../input/numbers.js";
import { gameLink } from "../links.js";
import { shareLink } from "../parts/share.js";

const rings = () =>
  svg(
    "svg",
    { class: "rings", viewBox: "0 0 80 80" },
    [36, 22, 6].map((r) => svg("circle", { cx: 40, cy: 40, r })),
  );

function targetForm(label, limits, submit, refuse) {
  const field = { label, action: "Hide it", limits, masked: true };
  return numberForm(field, (target) => submit({ target }), refuse);
}

const roleAndName = ({ name, role }) => h("span", {}, `${words(role)}: ${name}`);

export default {
  art: () => [rings()],
  results: { player_1_wins: "Player 1 wins", player_2_wins: "Player 2 wins" },
  roles: { player_1: "Set the target", player_2: "Enter the numbers" },

  setup(start, refuse) {
    const label = "Player 1's secret target";
    return targetForm(label, this.fields.target, (setup) => start("Hide it", setup), refuse);
  },

  board: ({ state, rules, rounds, players, secret }) => [
    h(
      "div",
      { class: "stats wide" },
      stat("Total", state.total),
      stat("Target", state.target ?? secret?.target ?? "?"),
      state.difference === null
        ? stat("To come", state.numbers_left)
        : stat("Off by", signed(state.difference)),
    ),
    h(
      "div",
      { class: "slots", "aria-hidden": "true" },
      range(0, rules.number_count - 1).map((i) => h("span", {}, rounds[i]?.number)),
    ),
    players && h("p", { class: "caption roles" }, players.map(roleAndName)),
  ],

  controls({ target, number: limits }, { enter }, refuse) {
    if (target) return targetForm("Your secret target", target, enter, refuse);
    const field = { label: "Player 2, enter a number", action: "Add", limits };
    return numberForm(field, (number) => enter({ number }), refuse);
  },
  moveName: ({ number }) => String(number ?? "Hide it"),

  columns: () => ["#", "Number", "Total"],
  row: (r) => [r.round, r.number, r.total],

  progress: (state) => `Total ${state.total}, with ${state.numbers_left} to come`,

  summary: (state) => [
    ["Figure", "Value"],
    [
      ["Target", state.target ?? "Hidden"],
      ["Total", state.total],
    ],
  ],

  footnote: (state) =>
    state.legal_moves &&
    h(
      "details",
      {},
      h("summary", {}, "Is player 2 on another device?"),
      shareLink("Send this link, and watch the numbers arrive", gameLink(state)),
    ),
};
