// Show the screen that the address names. A game's id stays after the #, out of servers' logs.

import { clearNotice } from "./actions.js";
import { get } from "./api.js";
import { button, h } from "./dom.js";
import diceHealth from "./games/dice-health.js";
import morra from "./games/morra.js";
import targetSum from "./games/target-sum.js";
import { gameScreen } from "./screens/game.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";

const VIEWS = { morra, "dice-health": diceHealth, "target-sum": targetSum };
const main = document.querySelector("main");
let games, visit;

async function screenFor(hash, signal) {
  games ??= (await get("v1")).games
    .filter(({ game }) => game in VIEWS)
    .map((info) => ({ ...info, ...VIEWS[info.game] }));
  const [, name, id] = hash.split("/");
  const game = games.find(({ game }) => game === name);
  if (game && id) return gameScreen(game, id, signal);
  return name === "history" ? historyScreen(games) : homeScreen(games);
}

const failureScreen = (problem) => [
  h("h1", {}, problem.code === "not_found" ? "That game is not here" : "Something went wrong"),
  h("p", { class: "lead" }, problem.message),
  problem.mayPass ? button("Try again", show) : h("a", { href: "#/" }, "Start a new game"),
];

async function show(event) {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const screen = await screenFor(location.hash, signal).catch(failureScreen);
  if (signal.aborted) return;
  clearNotice();
  main.replaceChildren(...screen);
  const heading = main.querySelector("h1");
  document.title = `${heading.textContent} · Parlour`;
  heading.tabIndex = -1;
  if (event) heading.focus();
}

addEventListener("hashchange", show);
show();
