// The page's addresses. Ids and codes stay after the #, out of servers' logs.

import { changedRules } from "./rules.js";

function withRules(path, game, rules) {
  const query = String(new URLSearchParams(changedRules(game, rules)));
  return query ? `${path}?${query}` : path;
}

export const startLink = (game, rules) => withRules(`#/${game.name}`, game, rules);
export const rulesLink = (game, rules) => withRules(`#/${game.name}/rules`, game, rules);
export const friendLink = (game, rules) => withRules(`#/${game.name}/friend`, game, rules);
export const friendRulesLink = (game, rules) =>
  withRules(`#/${game.name}/friend/rules`, game, rules);
export const gameLink = ({ game, id }) => `#/${game}/${id}`;
export const joinLink = (code) => `#/join/${code}`;
export const watchLink = ({ game, id }) => `#/${game}/room/${id}`;
export const seatLink = (room, seat) => `${watchLink(room)}/${seat}`;

// What a chat or an email may add to a link. %E2%80… covers curly quotes and dashes.
const PUNCTUATION_AT_END = /([.,;:!?/)\]'*]|%22|%3E|%20|%E2%80%\w\w)+$/i;
const TRACKING_TAGS = /(^|[?&])(utm\w*|fbclid|gclid)=[^&]*/gi;

/**
 * Splits `#/{first}/{rest}?{query}`, in which `rest` may hold more slashes. `wholeQuery` is the
 * query with any punctuation left at its end.
 */
export function readAddress(hash) {
  const [path, ...queries] = hash.slice(1).split("?");
  const trimmed = (text) => text.replace(PUNCTUATION_AT_END, "");
  const [first, ...rest] = trimmed(path).toLowerCase().split("/").filter(Boolean);
  const wholeQuery = queries.join("?").replace(TRACKING_TAGS, "");
  return { first, rest: rest.join("/"), query: trimmed(wholeQuery), wholeQuery };
}

/** Returns `{ game, id }` of a room whose address is somewhere in a text, or undefined. */
export const roomIn = (text) =>
  text.toLowerCase().match(/#\/(?<game>[a-z-]+)\/room\/(?<id>\w+)/)?.groups;

/** Open an address, unless the player has left the screen in the meantime. */
export function go(hash, signal) {
  if (!signal.aborted) location.hash = hash;
}

/** Load the current screen afresh. */
export const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));
