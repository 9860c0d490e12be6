// The list of unfinished games and rooms, the last played first.

import { get, nullIfNotFound, pause } from "../api.js";
import { card, confirmButton, dateAndTime, h, link, redraw } from "../dom.js";
import { gameLink, seatLink } from "../links.js";
import { outbox } from "../outbox.js";
import { keepFresh, poll } from "../polling.js";
import { changedRules, ruleTags } from "../rules.js";
import { heldRooms, leaveButton, leaveRoom, playersOf, roomPath } from "../stored/seats.js";
import { abandonGame, sessionGames } from "../stored/session.js";

const MOST_OFFERED = 3; // Of games, and of rooms. The others are in the history.
const MOST_ROOMS_READ = 20; // Each costs a request.
const POLL_INTERVAL = 3000;

const lastPlayedFirst = (items) =>
  [...items].sort((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at));

/** Whether a room has a game to come back to, or an offer of one. */
const isUnfinished = ({ status, seats }) =>
  status !== "finished" || seats.some((seat) => seat.wants_rematch);

function roomProgress(room) {
  const [you, friend] = playersOf(room);
  if (!friend.taken) return ["Waiting for a friend", room.you.code && `, code ${room.you.code}`];
  if (friend.wants_rematch) return h("mark", {}, `${friend.name} offers a rematch`);
  if (you.wants_rematch) return `You offered ${friend.name} a rematch`;
  return you.to_move ? `Your move against ${friend.name}` : `Waiting for ${friend.name} to move`;
}

function offer(game, { rules, updated_at }, { progress, href, giveUp }) {
  const about = h(
    "div",
    { class: "about" },
    h("b", {}, game.title),
    h("p", {}, progress),
    changedRules(game, rules).length > 0 && ruleTags(game, rules),
    h("small", {}, "Last played ", dateAndTime(updated_at)),
  );
  const actions = h("div", { class: "actions" }, giveUp, link("Resume", href, "button plain"));
  return h("li", {}, about, actions);
}

/** Returns an element that lists those games and rooms for which `isWanted` is true. */
export async function carryOn(games, signal, isWanted = () => true) {
  const element = h("div", {});
  const sender = outbox(signal);
  let openRooms;

  /** Returns a handler that sends a request, and then refreshes the list. */
  const thenRefresh = (name, request) => () =>
    sender.send(name, async (key) => {
      await request(key);
      await refresh();
    });

  function gameOffer(state) {
    const game = games.get(state.game);
    const abandon = thenRefresh("Abandon", () => abandonGame(state));
    const consequence = "It will be deleted, and will not appear in your history.";
    return offer(game, state, {
      progress: game.progress(state),
      href: gameLink(state),
      giveUp: confirmButton("Abandon", "Abandon this game?", consequence, abandon),
    });
  }

  const roomOffer = (room) =>
    offer(games.get(room.game), room, {
      progress: roomProgress(room),
      href: seatLink(room, room.you.seat),
      giveUp: leaveButton(thenRefresh("Leave", (key) => leaveRoom(room, key))),
    });

  async function refresh() {
    const found = await Promise.all([sessionGames("in_progress"), heldRooms(MOST_ROOMS_READ)]);
    const [states, rooms] = found.map((items) => lastPlayedFirst(items.filter(isWanted)));
    openRooms = rooms.filter(({ status }) => status !== "closed");
    const items = lastPlayedFirst([
      ...states.slice(0, MOST_OFFERED),
      ...openRooms.filter(isUnfinished).slice(0, MOST_OFFERED),
    ]);
    redraw(element, items, () => {
      const offers = items.map((item) => (item.seats ? roomOffer(item) : gameOffer(item)));
      const list = h("ul", { class: "offers" }, offers);
      return offers.length > 0 && card("Carry on", list, sender.element);
    });
  }

  /** Refresh the list if a friend has joined, moved or offered a rematch. */
  async function watchRooms({ signal }) {
    await pause(POLL_INTERVAL);
    if (signal.aborted) return true;
    const hasChanged = async (room) =>
      (await nullIfNotFound(get(roomPath(room), { signal })))?.version !== room.version;
    const changes = await Promise.all(openRooms.slice(0, MOST_OFFERED).map(hasChanged));
    if (changes.includes(true)) await refresh();
    return true;
  }

  await keepFresh(refresh, signal);
  poll(watchRooms, signal);
  return element;
}
