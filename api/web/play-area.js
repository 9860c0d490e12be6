// The parts of the screen that a game and a room share: board, message, controls and rounds.

import { getAll } from "./api.js";
import { card, h, muted, redraw, table } from "./dom.js";
import { outbox } from "./outbox.js";

/** The rounds up to `last`. They are fetched only if some were missed. */
export async function roundsUpTo(last, known, path) {
  if (!last) return [];
  const earlier = last.round > known.length + 1 ? await getAll(`${path}/history`) : known;
  return [...earlier.slice(0, last.round - 1), last];
}

export function playArea(game, signal) {
  const sender = outbox(signal);
  const board = h("div", { class: "board" });
  const connection = h("p", { class: "connection", "aria-live": "polite" });
  const message = h("div", { class: "message", role: "status", tabindex: -1 });
  const controls = h("div", {});
  const stage = h("div", { class: `stage ${game.name}` }, message, controls);
  const rounds = h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Rounds" });

  /** A view is `{ state, rules, rounds, players, secret }`. */
  function showBoard(view) {
    redraw(board, [view.state, view.players, view.secret], () => game.board(view));
    redraw(rounds, [view.rounds.length, view.players], () => {
      if (!view.rounds.length) return muted("No rounds yet.");
      const rows = view.rounds.map((round) => game.row(round, view)).reverse();
      return table("Newest first", game.columns(view), rows);
    });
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

  return {
    sender,
    controls,
    message,
    parts: [h("div", { class: "felt" }, board, connection), stage, sender.element],
    roundsCard: card("Rounds", rounds),
    showBoard,
    showMessage,
    showConnected: (yes) => redraw(connection, yes, () => !yes && "Reconnecting…"),
    /** Redraw a part of the screen. If that takes away the focus, it goes to the message. */
    show: (element, data, draw) => redraw(element, data, draw, message),
    /** Send a move. A game whose moves are answers to the last one takes them one at a time. */
    sendMove(move, request) {
      const name = game.moveName(move);
      if (game.queuesMoves) sender.queue(name, request);
      else sender.send(name, request);
    },
  };
}

export const playLayout = (game, main, side) => [
  h("h1", {}, game.title),
  h("div", { class: "columns" }, main, h("div", { class: "side" }, side)),
];
