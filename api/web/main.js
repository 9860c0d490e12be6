// Show the screen that the address names.

import { persist, Problem } from "./api.js";
import { loadGames } from "./catalogue.js";
import { fill, h, link } from "./dom.js";
import { guardInput } from "./guards.js";
import { reopen } from "./links.js";
import { rulesInLink } from "./rules.js";
import { friendScreen, joinScreen } from "./screens/friend.js";
import { gameScreen } from "./screens/game.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";
import { roomScreen } from "./screens/room.js";
import { rulesScreen } from "./screens/rules.js";
import { startScreen } from "./screens/start.js";
import { tryStorage } from "./storage.js";

const main = document.querySelector("main");
let games, visit;

/** A screen is a list of elements. Its signal is aborted when the player leaves it. */
async function screenFor(hash, signal) {
  games ??= await loadGames();
  const [path, query] = hash.slice(1).split(/\?(.*)/); // Only the first ? parts them.
  const [first, ...rest] = path.toLowerCase().split("/").filter(Boolean);
  const tail = rest.join("/");
  if (!first) return homeScreen(games, signal);
  if (first === "history") return historyScreen(games, signal);
  if (first === "join") return joinScreen(tail.replaceAll("%20", " ").toUpperCase(), signal);

  const game = games.get(first);
  if (game) {
    const room = tail.match(/^room\/(\w+)(?:\/([12]))?$/);
    if (!tail) return startScreen(game, rulesInLink(game, query), signal);
    if (tail === "rules") return rulesScreen(game, rulesInLink(game, query), signal);
    if (tail === "friend" && game.roles)
      return friendScreen(game, rulesInLink(game, query), signal);
    if (room && game.roles) return roomScreen(game, room[1], Number(room[2]), signal);
    if (/^\w+$/.test(tail)) return gameScreen(game, tail, signal);
  }
  const detail = "Parlour has no page at this address. Check that it was copied whole.";
  throw new Problem({ code: "wrong_link", detail });
}

function failureScreen({ code, message }) {
  let [title, text] = ["Something went wrong", message];
  if (code === "wrong_link") title = "That link is not right";
  if (code === "not_found") {
    title = "That game is not here";
    text = "It has been deleted, or its link was mistyped.";
  }
  return [
    h("h1", {}, title),
    h("p", { class: "lead" }, text),
    link("Start a new game", "#/", "button"),
  ];
}

async function show(event) {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const waiting = h("p", { class: "loading", role: "status" }, "Loading…");
  const failed = (problem) => fill(waiting, `${problem.message} Still trying…`);
  fill(main, waiting);
  scrollTo(0, 0);

  let screen;
  try {
    screen = await persist(() => screenFor(location.hash, signal), signal, failed);
  } catch (problem) {
    if (!(problem instanceof Problem)) reportError(problem);
    screen = failureScreen(problem);
  }
  if (signal.aborted) return;
  fill(main, screen);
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
