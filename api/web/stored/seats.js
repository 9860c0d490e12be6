// The seats that this browser holds in rooms. A link names a seat by its number, never its token.

import { get, nullIfNotFound, post } from "../api.js";
import { confirmButton } from "../dom.js";
import { recall, remember } from "./storage.js";

/** Returns the seats, oldest first. Each is `{ game, id, seat, token, code }`. */
export const heldSeats = () => JSON.parse(recall("seats") ?? "[]");

const keep = (seats) => remember("seats", JSON.stringify(seats));

/** Store the seat that a reply gives, and return it. */
function hold({ token, room }, code) {
  const held = { game: room.game, id: room.id, seat: room.you.seat, token, code };
  keep([...heldSeats().filter((other) => other.token !== token), held]);
  return held;
}

const forget = ({ token }) => keep(heldSeats().filter((held) => held.token !== token));

export const roomPath = ({ game, id }) => `v1/${game}/rooms/${id}`;

/** Returns the seat that this browser made or took with a code, if there is one. */
export const seatWith = (code) => heldSeats().findLast((held) => held.code === code);

export async function createRoom(game, setup, key) {
  const reply = await post(`v1/${game.name}/rooms`, setup, key);
  return hold(reply, reply.room.you.code);
}

/**
 * Take seat 2. A code works once, so the request is stored until its reply comes. A player who
 * reloads in between then sends the same request again, and gets the same seat.
 */
export async function joinRoom(code, name, key) {
  const unanswered = JSON.parse(recall("joining"));
  const request = unanswered?.body.code === code ? unanswered : { body: { code, name }, key };
  remember("joining", JSON.stringify(request));
  try {
    const held = hold(await post("v1/join", request.body, request.key), code);
    remember("joining", null);
    return held;
  } catch (problem) {
    if (!problem.isTemporary) remember("joining", null);
    throw problem;
  }
}

/** Returns the latest rooms as their seats see them, oldest first, and forgets deleted ones. */
export async function heldRooms(limit = Infinity) {
  const read = async (held) => {
    const room = await nullIfNotFound(get(roomPath(held), { token: held.token }));
    if (!room) forget(held);
    return room;
  };
  return (await Promise.all(heldSeats().slice(-limit).map(read))).filter(Boolean);
}

export function leaveRoom(room, key) {
  const held = heldSeats().find(({ id }) => id === room.id);
  return held && nullIfNotFound(post(`${roomPath(held)}/leave`, {}, key, held.token));
}

export function leaveButton(onAgreed) {
  const consequence = "It closes for both of you, and a game under way counts as resigned.";
  return confirmButton("Leave", "Leave this room?", consequence, onAgreed);
}

/** Leave every room, and forget the seats and the player's name. */
export async function giveUpAllSeats(key) {
  for (const held of heldSeats()) {
    await leaveRoom(held, key);
    forget(held);
  }
  remember("name", null);
}

/** Keeps a right-to-left name from reordering the sentence or the score that it stands in. */
const isolateDirection = (name) =>
  /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u.test(name)
    ? `\u2068${name.replace(/\p{Bidi_Control}/gu, "")}\u2069`
    : name;

/** Returns what is left of a name when case, spaces, punctuation and unseen characters go. */
const gist = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu, "");

/**
 * Returns a room's two seats, the reader's first, each with the `name` to show for it. Only the
 * reader is ever "You", and the two never have one name.
 */
export function playersOf({ seats, you }) {
  const names = seats.map(({ seat, name }) => {
    if (seat === you?.seat) return "You";
    if (name && gist(name) !== "you") return name;
    return you ? "Friend" : `Seat ${seat}`;
  });
  const areAlike = gist(names[0]) === gist(names[1]);
  const players = seats.map((seat, index) => ({
    ...seat,
    key: seat.role,
    name: isolateDirection(names[index]) + (areAlike ? ` ${seat.seat}` : ""),
  }));
  return you?.seat === 2 ? players.reverse() : players;
}
