import { h } from "../dom.js";
import { startGame } from "../session.js";

const card = (game) =>
  h(
    "section",
    { class: "card", "aria-label": game.title },
    h("div", { class: "felt art", "aria-hidden": "true" }, game.art()),
    h("h2", {}, game.title),
    h("p", { class: "muted" }, game.explanation),
    game.setup((setup) => startGame(game.game, setup)),
  );

export const homeScreen = (games) => [
  h("h1", {}, "Choose a game"),
  h("p", { class: "lead" }, "Two to play against chance, and one against a friend."),
  h("div", { class: "cards" }, games.map(card)),
];
