// Show the screen that the address names.
//
// A screen is a function in screens/ that returns its elements, with an h1 among them. Its last
// argument is a signal, which is aborted when the player leaves it.

import { keepTrying, Problem, wrongLink } from "./api.js";
import { loadGames } from "./catalogue.js";
import { button, fill, h, lead, link } from "./dom.js";
import { guardInput, screenShown } from "./input/taps.js";
import { readAddress, reopen } from "./links.js";
import { rulesInLink } from "./rules.js";
import { checkScreen } from "./screens/check.js";
import { gameScreen } from "./screens/game.js";
import { historyScreen } from "./screens/history.js";
import { joinScreen } from "./screens/join.js";
import { roomScreen } from "./screens/room.js";
import { rulesScreen } from "./screens/rules.js";
import { friendScreen, homeScreen, startScreen } from "./screens/start.js";
import { tryStorage } from "./stored/storage.js";

/** The screens at `#/{game}/{name}?{rules}`. Each takes `(game, rules, signal)`. */
const GAME_SCREENS = new Map([
  ["", startScreen],
  ["rules", rulesScreen("computer")],
  ["friend", friendScreen],
  ["friend/rules", rulesScreen("friend")],
]);

const main = document.querySelector("main");
let games;
let visit; // Aborted when the player leaves the current screen.

async function screenFor(hash, signal) {
  games ??= await loadGames();
  const { first, rest, query, wholeQuery } = readAddress(hash);
  if (!first) return homeScreen(games, signal);
  if (first === "history") return historyScreen(games, signal);
  if (first === "join") return joinScreen(rest, signal);

  const game = games.get(first);
  if (!game) throw wrongLink();
  if (rest.startsWith("friend") && !game.roles) throw wrongLink(`${game.title} is for one player.`);
  if (GAME_SCREENS.has(rest)) return GAME_SCREENS.get(rest)(game, rulesInLink(game, query), signal);
  if (rest === "check") return checkScreen(game, { query, wholeQuery }, signal);
  if (/^\w+$/.test(rest)) return gameScreen(game, rest, signal);
  const room = rest.match(/^room\/(\w+)(?:\/([12]))?$/);
  if (room && game.roles) return roomScreen(game, room[1], Number(room[2]), signal);
  throw wrongLink();
}

function failureScreen({ code, message }) {
  if (code === "login_required") {
    return [
      h("h1", {}, "Sign in first"),
      lead(message),
      button("Try again", () => location.reload()),
    ];
  }
  let [title, text] = ["Something went wrong", message];
  if (code === "wrong_link") title = "That link is not right";
  if (code === "not_found") {
    title = "That game is not here";
    text = "It has been deleted, or its link was mistyped.";
  }
  return [h("h1", {}, title), lead(text), link("Start a new game", "#/", "button")];
}

async function show(event) {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const waiting = h("p", { class: "loading", role: "status" }, "Loading…");
  const failed = (problem) => fill(waiting, `${problem.message} Still trying…`);
  fill(main, waiting);
  scrollTo(0, 0);

  let screen;
  try {
    screen = await keepTrying(() => screenFor(location.hash, signal), signal, failed);
  } catch (problem) {
    if (!(problem instanceof Problem)) reportError(problem);
    screen = failureScreen(problem);
  }
  if (signal.aborted) return;
  fill(main, screen);
  screenShown();
  const heading = main.querySelector("h1");
  document.title = `${heading.textContent} · Parlour`;
  heading.tabIndex = -1;
  if (event) heading.focus({ preventScroll: true });
}

guardInput();
tryStorage();
addEventListener("hashchange", show);
// A page that the browser brings back from its memory shows things as they were.
addEventListener("pageshow", (event) => event.persisted && reopen());
show();
