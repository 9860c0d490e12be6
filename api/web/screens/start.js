// The screens that start a game: the home screen, a class's link, and a room for a friend.

import { button, card, h, lead, link, muted, narrowScreen, row } from "../dom.js";
import { nameField } from "../input/room.js";
import { friendLink, friendRulesLink, gameLink, go, rulesLink, seatLink } from "../links.js";
import { outbox } from "../outbox.js";
import { carryOn } from "../parts/carry-on.js";
import { explain, ruleTags, sameRules } from "../rules.js";
import { createRoom } from "../stored/seats.js";
import { createGame } from "../stored/session.js";
import { joinForm } from "./join.js";

/** The controls that start a game, with the links to other ways of playing it. */
export function startControls(game, rules, signal) {
  const sender = outbox(signal);
  const start = (name, setup) =>
    sender.send(name, async (key) => {
      go(gameLink(await createGame(game, { ...setup, rules }, key)), signal);
    });
  const links = h(
    "p",
    { class: "links" },
    game.roles && link("Play a friend", friendLink(game, rules)),
    link("Change the rules", rulesLink(game, rules)),
  );
  return h("div", { class: "start" }, game.setup(start, sender.refuse), sender.element, links);
}

const art = (game) => h("div", { class: "felt art", "aria-hidden": "true" }, game.art());

const startCard = (game, rules, signal, ...introduction) =>
  h(
    "section",
    { class: "card", "aria-label": game.title },
    art(game),
    introduction,
    startControls(game, rules, signal),
  );

/** Choose a game, join a friend's, or carry on with an unfinished one. */
export async function homeScreen(games, signal) {
  const gameCard = (game) =>
    startCard(game, game.rules, signal, h("h2", {}, game.title), muted(game.explanation));
  const prompt = h(
    "div",
    {},
    h("h2", {}, "Got a code?"),
    muted("Join the game that a friend has started."),
  );
  const join = h("section", { class: "card join" }, prompt, joinForm(signal));
  return [
    h("h1", {}, "Choose a game"),
    h(
      "div",
      { class: "panels" },
      await carryOn(games, signal),
      join,
      h("div", { class: "cards" }, [...games.values()].map(gameCard)),
    ),
  ];
}

/** Start a game under given rules, or resume one. A teacher's link for a class leads here. */
export async function startScreen(game, rules, signal) {
  const explanation = await explain(game, rules);
  const isThisGame = (item) => item.game === game.name && sameRules(item.rules, rules);
  const unfinished = await carryOn(new Map([[game.name, game]]), signal, isThisGame);
  const fresh = startCard(game, rules, signal, ruleTags(game, rules), muted(explanation));
  const cards = h("div", { class: "panels" }, unfinished, fresh);
  return narrowScreen(game.title, cards);
}

/** Make a room, to play a friend. */
export async function friendScreen(game, rules, signal) {
  const sender = outbox(signal);
  const nameInput = nameField(sender.refuse);

  const choice = ([role, label]) =>
    button(label, () => {
      const name = nameInput.read();
      if (name === null) return;
      sender.send(label, async (key) => {
        const held = await createRoom(game, { name, role, rules }, key);
        go(seatLink(held, held.seat), signal);
      });
    });

  return narrowScreen(
    "Play a friend",
    lead("Choose your side, and you get a code and a link to pass on."),
    card(
      null,
      art(game),
      h("h2", {}, game.title),
      ruleTags(game, rules),
      muted(await explain(game, rules, "friend")),
      nameInput.element,
      h(
        "div",
        { class: "start" },
        row(Object.entries(game.roles).map(choice)),
        sender.element,
        h("p", { class: "links" }, link("Change the rules", friendRulesLink(game, rules))),
      ),
    ),
  );
}
