// The parts of the screen that a game and a room share: board, message, controls and rounds.

import { getAll, Problem } from "../api.js";
import { card, h, muted, redraw, table, words } from "../dom.js";
import { turnGuard } from "../input/taps.js";
import { outbox } from "../outbox.js";

/** Returns a game's rounds up to `last`. They are fetched only if `known` lacks some. */
export async function roundsUpTo(last, known, path) {
  if (!last) return [];
  const earlier = last.round > known.length + 1 ? await getAll(`${path}/history`) : known;
  return [...earlier.slice(0, last.round - 1), last];
}

/** The refusal of a move that was chosen before another tab or device changed the game. */
export const movedOn = () =>
  new Problem({ code: "moved_on", detail: "The game had moved on somewhere else." });

export function roundsTable(game, view) {
  if (!view.rounds.length) return muted("No rounds yet.");
  const rows = view.rounds.map((round) => game.row(round, view)).reverse();
  return table("Newest first", game.columns(view), rows);
}

/** Returns the shared elements, and the functions that redraw them. */
export function playArea(game, signal) {
  const sender = outbox(signal);
  const board = h("div", { class: "board" });
  const connection = h("p", { class: "connection", "aria-live": "polite" });
  const message = h("div", { class: "message", role: "status", tabindex: -1 });
  const controls = h("div", {});
  const stage = h("div", { class: `stage ${game.name}` }, message, controls);
  const rounds = h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Rounds" });
  const guard = turnGuard();
  let sendMove; // Null while the player has to wait.

  /** Draw a view, with the server's message and, once the game is over, its result. */
  function showGame(view, text, result) {
    redraw(board, view, () => game.board(view));
    redraw(rounds, [view.rounds, view.players], () => roundsTable(game, view));
    const sentences = [game.reword?.(text) ?? text, game.remark?.(view)];
    showMessage(sentences.filter(Boolean).join(" "), result);
  }

  function showMessage(text, result) {
    // The result fills the place of the controls, so one tap too many lands on nothing.
    if (result && !stage.classList.contains("finished")) {
      stage.style.minHeight = `${stage.offsetHeight}px`;
    }
    if (!result) stage.style.minHeight = "";
    stage.classList.toggle("finished", Boolean(result));
    redraw(message, [text, result], () => [
      result && h("p", { class: "result" }, result),
      text !== result && h("p", {}, text),
    ]);
  }

  /**
   * Draw the controls for `moves`. `turn` is the number by which the server guards a move.
   * `request` gives the outbox's request for one, and is null while the player has to wait.
   */
  function showTurn(turn, moves, request) {
    guard.shown(moves && request ? turn : null);
    sender.turnIs(turn);
    sendMove = request && ((move) => sender.send(game.moveName(move), request(move), turn));
    redrawPart(controls, moves, () => moves && game.controls(moves, { tap, enter }, sender.refuse));
  }

  /** No move waits for another, since it would be played in a turn that nobody has seen. */
  const reasonToWait = () => sender.objection() ?? (sendMove ? null : "it was not your move");

  /** Play the move of a key that was tapped, or say why not. */
  function tap(move, click) {
    const name = game.moveName(move);
    const { isEcho, objection } = guard.judge(name, click);
    if (isEcho) return;
    const reason = reasonToWait() ?? objection;
    if (reason) sender.refuse(`That tap on “${name}” did not count, because ${reason}.`);
    else sendMove(move);
  }

  /** Play a move that was typed, which no slip can repeat. Returns why not, if it is not played. */
  function enter(move) {
    const reason = reasonToWait();
    if (reason) return `${words(reason)}.`;
    sendMove(move);
  }

  /** Redraw a part of the screen. If that takes away the focus, it goes to the message. */
  const redrawPart = (element, data, draw) => redraw(element, data, draw, message);

  return {
    sender,
    controls,
    parts: [h("div", { class: "felt" }, board, connection), stage, sender.element],
    roundsCard: card("Rounds", rounds),
    redrawPart,
    showGame,
    showTurn,
    showConnected: (yes) => redraw(connection, yes, () => !yes && "Reconnecting…"),
  };
}

export const playLayout = (game, main, side) => [
  h("h1", {}, game.title),
  h("div", { class: "columns" }, main, h("div", { class: "panels" }, side)),
];
