// Start a game under given rules. A teacher's link for a class leads here.

import { h, link, muted } from "../dom.js";
import { friendLink, gameLink, go, rulesLink } from "../links.js";
import { outbox } from "../outbox.js";
import { explain, ruleTags } from "../rules.js";
import { createGame } from "../session.js";

/** The controls that start a game, with the links to other ways of playing it. */
export function starter(game, rules, sender, signal) {
  const start = (name, setup) =>
    sender.send(name, async (key) => {
      go(gameLink(await createGame(game, { ...setup, rules }, key)), signal);
    });
  return [
    game.setup(start),
    h(
      "p",
      { class: "links" },
      game.roles && link("Play a friend", friendLink(game, rules)),
      link("Change the rules", rulesLink(game, rules)),
    ),
  ];
}

export const art = (game) => h("div", { class: "felt art", "aria-hidden": "true" }, game.art());

export function startCard(game, rules, signal, ...introduction) {
  const sender = outbox(signal);
  const [controls, links] = starter(game, rules, sender, signal);
  return h(
    "section",
    { class: "card", "aria-label": game.title },
    art(game),
    introduction,
    h("div", { class: "start" }, controls, sender.element, links),
  );
}

export async function startScreen(game, rules, signal) {
  const introduction = [ruleTags(game, rules), muted(await explain(game, rules))];
  const content = [h("h1", {}, game.title), startCard(game, rules, signal, introduction)];
  return h("div", { class: "narrow" }, content);
}
