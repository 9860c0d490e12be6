// Choose a game, join a friend's, or carry on with an unfinished one.

import { card, carefulButton, h, link, muted, redraw } from "../dom.js";
import { onReturn } from "../follow.js";
import { gameLink, seatLink } from "../links.js";
import { outbox } from "../outbox.js";
import { heldRooms, leaveRoom, playersOf } from "../seats.js";
import { abandonGame, unfinishedGames } from "../session.js";
import { joinForm } from "./friend.js";
import { moment } from "./history.js";
import { startCard } from "./start.js";

const OFFERED = 3; // Older games and rooms are in the history.

const isUnfinished = ({ status, seats }) =>
  status === "finished" ? seats.some((seat) => seat.wants_rematch) : status !== "closed";

const offer = (title, detail, href, giveUp) =>
  h(
    "li",
    {},
    h("p", {}, h("b", {}, title), " ", h("small", {}, detail)),
    h("div", { class: "actions" }, giveUp, link("Resume", href, "button plain")),
  );

async function carryOn(games, signal) {
  const element = h("div", {});
  const sender = outbox(signal);

  const thenRefresh = (name, request) => () =>
    sender.queue(name, async (key) => {
      await request(key);
      await refresh();
    });

  function gameOffer(state) {
    const abandon = thenRefresh("Abandon", () => abandonGame(state));
    const consequence = "It will be deleted, and will not appear in your history.";
    const giveUp = carefulButton("Abandon", "Abandon this game?", consequence, abandon);
    const detail = ["Last played ", moment(state.updated_at)];
    return offer(games.get(state.game).title, detail, gameLink(state), giveUp);
  }

  function roomOffer(room) {
    const leave = thenRefresh("Leave", (key) => leaveRoom(room, key));
    const consequence = "It closes for both of you, and a game under way counts as resigned.";
    const giveUp = carefulButton("Leave", "Leave this room?", consequence, leave);
    const [, friend] = playersOf(room);
    const detail = friend.taken ? `In a room with ${friend.name}` : "Waiting for a friend";
    return offer(games.get(room.game).title, detail, seatLink(room, room.you.seat), giveUp);
  }

  async function refresh() {
    const [states, rooms] = await Promise.all([unfinishedGames(OFFERED), heldRooms(OFFERED)]);
    const open = rooms.filter(isUnfinished).reverse();
    redraw(element, [states, open], () => {
      const offers = [...open.map(roomOffer), ...states.map(gameOffer)];
      const list = h("ul", { class: "offers" }, offers);
      return offers.length > 0 && card("Carry on", list, sender.element);
    });
  }

  await refresh();
  onReturn(refresh, signal);
  return element;
}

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
      { class: "side" },
      await carryOn(games, signal),
      join,
      h("div", { class: "cards" }, [...games.values()].map(gameCard)),
    ),
  ];
}
