// A room, as one of its two seats or a spectator sees it.

import { get, getAll, post } from "../api.js";
import { button, card, confirmButton, h, link, muted } from "../dom.js";
import { friendLink, watchLink } from "../links.js";
import { movedOn, playArea, playLayout, roundsUpTo } from "../parts/play-area.js";
import {
  finishedGamesCard,
  invitation,
  messageWithNames,
  scoreboard,
  spectatorNote,
  winnerText,
} from "../parts/room.js";
import { shareLink } from "../parts/share.js";
import { poll } from "../polling.js";
import { explain, ruleTags } from "../rules.js";
import { heldSeats, leaveButton, playersOf, roomPath } from "../stored/seats.js";

const SECONDS_TO_WAIT = 20; // How long the server may hold a request while nothing happens.

export async function roomScreen(game, id, seat, signal) {
  const path = roomPath({ game: game.name, id });
  const token = heldSeats().find((held) => held.id === id && held.seat === seat)?.token;
  const area = playArea(game, signal);
  const watching = muted();
  const seats = h("ul", { class: "seats", "aria-label": "Players" });
  const invite = h("div", { class: "stack invitation" });
  const next = h("div", { class: "stack" });
  const exits = h("div", { class: "footnote actions" });
  const results = h("div", {});
  const spectators = card(
    "Spectators",
    shareLink("A link to watch, but not to play", watchLink({ game: game.name, id })),
  );
  const main = card(null, !token && watching, seats, invite, area.parts, next, exits);
  let room;
  let rounds = [];
  let finishedGames = [];

  async function update(latest) {
    const { game_number: number, state } = latest;
    const known = number === room?.game_number ? rounds : [];
    const isOver = Boolean(state.outcome || latest.resigned_seat);
    const [played, finished] = await Promise.all([
      roundsUpTo(state.last_round, known, `${path}/games/${number}`),
      finishedGames.length < (isOver ? number : number - 1)
        ? getAll(`${path}/history`)
        : finishedGames,
    ]);
    if (room && latest.version <= room.version) return; // Replies can come out of order.
    [room, rounds, finishedGames] = [latest, played, finished];
    draw(isOver);
  }

  function draw(isOver) {
    const { you, status, state, rules } = room;
    const players = playersOf(room).map(({ key, name, role }) => ({ key, name, role }));
    const isInviting = Boolean(you) && status === "waiting";
    const moves =
      you && status === "in_progress" && (you.legal_moves ?? game.movesWhileWaiting?.());
    let result = isOver && winnerText(room, room.winner_seat);
    if (status === "closed") result = "The room is closed";

    main.classList.toggle("inviting", isInviting);
    spectators.hidden = isInviting; // With two links on show, the friend would get the wrong one.
    area.showGame(
      { state, rules, rounds, players, secret: you?.hidden_move },
      messageWithNames(room),
      result,
    );
    const play = you?.legal_moves && ((move) => request("moves", { ...move, turn: you.turn }));
    area.showTurn(you?.turn, moves, play);
    showChoice();
    area.redrawPart(watching, status, () => spectatorNote(room));
    area.redrawPart(seats, [room.seats, status], () => scoreboard(game, room));
    area.redrawPart(invite, [isInviting, you?.code], () => isInviting && invitation(you.code));
    area.redrawPart(next, [status, room.seats.map((seat) => seat.wants_rematch)], nextStep);
    area.redrawPart(exits, [status, room.game_number], exitButtons);
    area.redrawPart(results, finishedGames, () =>
      finishedGamesCard(game, room, finishedGames, signal),
    );
  }

  /** While the friend chooses, grey out the keys and light the one that was chosen. */
  function showChoice() {
    const { legal_moves: moves, hidden_move: chosen } = room.you ?? {};
    for (const key of area.controls.querySelectorAll(".keys button")) {
      key.setAttribute("aria-disabled", !moves);
      key.classList.toggle("chosen", Boolean(chosen) && key.textContent === game.moveName(chosen));
    }
  }

  function nextStep() {
    if (room.status === "closed") {
      return link("Make a new room", friendLink(game, room.rules), "button");
    }
    if (!room.you || room.status !== "finished") return null;
    const [you, friend] = playersOf(room);
    if (you.wants_rematch) return null;
    const label = friend.wants_rematch ? "Accept the rematch" : "Offer a rematch";
    return button(label, () => act(label, "rematch", { game_number: room.game_number }));
  }

  function exitButtons() {
    if (!room.you || room.status === "closed") return null;
    const { game_number, status } = room;
    const resign = () => act("Resign", "resign", { game_number });
    return [
      status === "in_progress" &&
        confirmButton("Resign", "Resign this game?", "Your friend wins it.", resign),
      leaveButton(() => act("Leave", "leave", {})),
    ];
  }

  /** Returns a request for the outbox. */
  const request = (action, body) => async (key) => {
    try {
      await update(await post(`${path}/${action}`, body, key, token));
    } catch (problem) {
      if (problem.code !== "stale_turn") throw problem;
      await update(await get(path, { token }));
      throw movedOn();
    }
  };

  const act = (name, action, body) => area.sender.send(name, request(action, body));

  async function fetchChanges({ atOnce, signal }) {
    const query = atOnce ? "" : `?after=${room.version}&wait=${SECONDS_TO_WAIT}`;
    const extraSeconds = atOnce ? 0 : SECONDS_TO_WAIT;
    await update(await get(path + query, { token, signal, extraSeconds }));
    return room.status !== "closed";
  }

  const first = await get(path, { token });
  const [explanation] = await Promise.all([explain(game, first.rules, "friend"), update(first)]);
  if (room.status !== "closed") poll(fetchChanges, signal, area.showConnected);
  return playLayout(game, main, [
    area.roundsCard,
    results,
    card("How to play", ruleTags(game, room.rules), muted(explanation)),
    spectators,
  ]);
}
