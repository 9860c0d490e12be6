import { act, notify } from "../actions.js";
import { get, getAll, post, watcher } from "../api.js";
import { h, table } from "../dom.js";
import { fairness } from "../fairness.js";
import { startGame } from "../session.js";

const POLL_INTERVAL = 1000;

export async function gameScreen(game, id, signal) {
  const path = `v1/${game.game}/games/${encodeURIComponent(id)}`;
  const board = h("div", { class: "felt board" });
  const message = h("p", { class: "message", role: "status", tabindex: -1 });
  const controls = h("div", { class: "controls" });
  const history = h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Rounds" });
  const footnote = h("div", { class: "footnote" });
  let state,
    rounds = [];

  async function update(next) {
    const count = next.last_round?.round ?? 0;
    const known = count > rounds.length + 1 ? await getAll(`${path}/history`) : rounds;
    if (state && next.version <= state.version) return; // A poll and a move can cross.
    rounds = count ? [...known.slice(0, count - 1), next.last_round] : [];
    // Controls are kept while the same moves are legal, and with them the focus and any typing.
    if (!state || JSON.stringify(next.legal_moves) !== JSON.stringify(state.legal_moves)) {
      if (controls.contains(document.activeElement)) message.focus();
      controls.replaceChildren(
        ...(next.legal_moves ? [game.controls(next.legal_moves, play)] : again()),
      );
    }
    state = next;
    message.textContent = state.message;
    message.classList.toggle("finished", state.status === "finished");
    board.replaceChildren(...game.board(state, rounds));
    history.replaceChildren(
      rounds.length
        ? table("Newest first", game.columns, rounds.map(game.row).reverse())
        : h("p", { class: "muted" }, "No rounds yet."),
    );
    footnote.replaceChildren(...(game.footnote?.(state) ?? fairness(state, game.draws(rounds))));
  }

  function play(move) {
    const version = state.version;
    act(async (key) => {
      try {
        await update(await post(`${path}/moves`, { ...move, version }, key));
      } catch (problem) {
        if (problem.code !== "stale_version") throw problem;
        await update(await get(path));
        notify("The game had already moved on, so that move was not played. It is up to date now.");
      }
    });
  }

  const again = () => [
    h("h2", {}, "Play again"),
    game.setup((setup) => startGame(game.game, setup)),
  ];

  async function follow() {
    let changes = watcher(path);
    while (state.legal_moves && !signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
      try {
        const next = !document.hidden && !signal.aborted && (await changes());
        if (next) await update(next);
        board.classList.remove("offline");
      } catch (problem) {
        if (!problem.mayPass) return notify(problem.message);
        board.classList.add("offline");
        changes = watcher(path);
      }
    }
  }

  await update(await get(path));
  follow();
  return [
    h("h1", {}, game.title),
    h(
      "div",
      { class: "game" },
      h("section", { class: "card", "aria-label": "Play" }, board, message, controls, footnote),
      h(
        "div",
        { class: "side" },
        h("section", { class: "card" }, h("h2", {}, "Rounds"), history),
        h(
          "section",
          { class: "card" },
          h("h2", {}, "How to play"),
          ...howToPlay(game, state.rules),
        ),
      ),
    ),
  ];
}

/** The explanation is of the default rules, and a game made through the API may have others. */
function howToPlay(game, rules) {
  const changed = Object.keys(rules).filter((name) => rules[name] !== game.rules[name]);
  const list = changed.map((name) => `${name}: ${rules[name]}`.replaceAll("_", " ")).join("; ");
  return [
    h("p", { class: "muted" }, game.explanation),
    list && h("p", {}, `This game has its own rules, with ${list}.`),
  ];
}
