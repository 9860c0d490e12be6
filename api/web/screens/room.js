// A room, as one of its two seats or a spectator sees it.

import { get, getAll, post, Problem } from "../api.js";
import { button, card, carefulButton, h, link, muted, table } from "../dom.js";
import { follow } from "../follow.js";
import { friendLink, joinLink, shareLink, watchLink } from "../links.js";
import { playArea, playLayout, roundsUpTo } from "../play-area.js";
import { explain, ruleTags } from "../rules.js";
import { heldSeats, playersOf, roomPath } from "../seats.js";

const WAIT = 20; // The seconds for which the server may hold a request while nothing happens.

function winnerText(room, seat) {
  const winner = playersOf(room).find((player) => player.seat === seat);
  if (!winner) return "A draw";
  return seat === room.you?.seat ? "You win" : `${winner.name} wins`;
}

/** Each player's name, count of wins, and whether the game is waiting for them. */
function scoreboard(game, room) {
  function status(player) {
    const isYou = player.seat === room.you?.seat;
    if (room.status === "closed") return "";
    if (!player.taken) return "Not here yet";
    if (room.status === "finished") return player.wants_rematch ? "Wants a rematch" : "";
    if (room.status === "waiting") return "Waiting";
    if (!player.to_move) return game.statusWhileWaiting ?? "Waiting";
    return isYou ? "Your move" : "To move";
  }
  return playersOf(room).map((player) =>
    h(
      "li",
      { class: player.to_move && room.status === "in_progress" ? "to-move" : "" },
      h("b", {}, player.name),
      h("span", {}, `${player.wins} ${player.wins === 1 ? "win" : "wins"}`),
      h("small", {}, status(player)),
    ),
  );
}

function invitation(code) {
  if (!code) return h("p", {}, "The code has expired. Leave this room, and make a new one.");
  return [
    h("h2", {}, "Invite your friend"),
    h("div", { class: "felt ticket" }, h("p", { class: "label" }, "Code"), h("b", {}, code)),
    muted("They can type the code on Parlour's home screen, or open the link."),
    shareLink("The link to join", joinLink(code)),
  ];
}

function gamesCard(room, games) {
  const line = ({ game_number, winner_seat, resigned_seat }) => [
    game_number,
    [winnerText(room, winner_seat), resigned_seat && h("small", {}, " by resignation")],
  ];
  const list = table("Finished games", ["Game", "Result"], games.map(line).reverse());
  return games.length > 0 && card("Games", list);
}

export async function roomScreen(game, id, seat, signal) {
  const path = roomPath({ game: game.name, id });
  const token = heldSeats().find((held) => held.id === id && held.seat === seat)?.token;
  const area = playArea(game, signal);
  const seats = h("ul", { class: "seats", "aria-label": "Players" });
  const invite = h("div", { class: "stack invitation" });
  const next = h("div", { class: "stack" });
  const exits = h("div", { class: "footnote actions" });
  const results = h("div", {});
  const spectators = card(
    "Spectators",
    shareLink("A link to watch, but not to play", watchLink({ game: game.name, id })),
  );
  const main = card(null, seats, invite, area.parts, next, exits);
  let room, nextTurn;
  let rounds = [];
  let games = [];

  async function update(latest) {
    const { game_number: number, state } = latest;
    const known = number === room?.game_number ? rounds : [];
    const isOver = Boolean(state.outcome || latest.resigned_seat);
    const [played, finished] = await Promise.all([
      roundsUpTo(state.last_round, known, `${path}/games/${number}`),
      games.length < (isOver ? number : number - 1) ? getAll(`${path}/history`) : games,
    ]);
    if (room && latest.version <= room.version) return; // A wait and a move can cross.
    if (number !== room?.game_number || !area.sender.waiting()) area.sender.say("");
    [room, rounds, games] = [latest, played, finished];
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
    area.showBoard({ state, rules, rounds, players, secret: you?.hidden_move });
    area.showMessage(room.message, result);
    area.show(area.controls, moves, () => moves && game.controls(moves, play));
    showChoice();
    area.show(seats, [room.seats, status], () => scoreboard(game, room));
    area.show(invite, isInviting, () => isInviting && invitation(you.code));
    area.show(next, [status, room.seats.map((seat) => seat.wants_rematch)], nextSteps);
    area.show(exits, [status, room.game_number], waysOut);
    area.show(results, games.length, () => gamesCard(room, games));
  }

  /** Keys that stay while the friend chooses are marked as resting, and the chosen one is lit. */
  function showChoice() {
    const { legal_moves: moves, hidden_move: chosen } = room.you ?? {};
    for (const key of area.controls.querySelectorAll(".keys button")) {
      key.setAttribute("aria-disabled", !moves);
      key.classList.toggle("chosen", Boolean(chosen) && key.textContent === game.moveName(chosen));
    }
  }

  function nextSteps() {
    if (room.status === "closed") {
      return link("Make a new room", friendLink(game, room.rules), "button");
    }
    if (!room.you || room.status !== "finished") return null;
    const [you, friend] = playersOf(room);
    if (you.wants_rematch) return null;
    const label = friend.wants_rematch ? "Accept the rematch" : "Offer a rematch";
    return button(label, () => act(label, "rematch", { game_number: room.game_number }));
  }

  function waysOut() {
    if (!room.you || room.status === "closed") return null;
    const { game_number, status } = room;
    const resign = () => act("Resign", "resign", { game_number });
    const leave = () => act("Leave", "leave", {});
    const closing = "It closes for both of you, and a game under way counts as resigned.";
    return [
      status === "in_progress" &&
        carefulButton("Resign", "Resign this game?", "Your friend wins it.", resign),
      carefulButton("Leave", "Leave this room?", closing, leave),
    ];
  }

  const request = (action, body) => async (key) => {
    try {
      await update(await post(`${path}/${action}`, body, key, token));
    } catch (problem) {
      if (problem.code !== "stale_turn") throw problem;
      await update(await get(path, { token }));
      throw new Problem({ code: problem.code, detail: "The game had moved on somewhere else." });
    }
  };

  const act = (name, action, body) => area.sender.send(name, request(action, body));

  /** A move names the turn that it is for, which for a queued move is still to come. */
  function play(move) {
    if (!room.you.legal_moves) {
      const name = game.moveName(move);
      return area.sender.say(`That tap on “${name}” did not count, because it is not your move.`);
    }
    if (!area.sender.waiting()) nextTurn = room.you.turn;
    area.sendMove(move, request("moves", { ...move, turn: nextTurn++ }));
  }

  async function look({ fresh, signal }) {
    const query = fresh ? "" : `?after=${room.version}&wait=${WAIT}`;
    await update(await get(path + query, { token, signal, wait: fresh ? 0 : WAIT }));
    return room.status !== "closed";
  }

  const first = await get(path, { token });
  const [explanation] = await Promise.all([explain(game, first.rules, "friend"), update(first)]);
  if (room.status !== "closed") follow(look, signal, area.showConnected);
  if (!token) {
    const why = seat ? "This browser does not hold that seat, so you" : "You";
    main.prepend(muted(`${why} are watching.`));
  }
  return playLayout(game, main, [
    area.roundsCard,
    results,
    card("How to play", ruleTags(game, room.rules), muted(explanation)),
    spectators,
  ]);
}
