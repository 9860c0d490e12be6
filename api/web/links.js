// The page's addresses. Ids and codes stay after the #, out of servers' logs.

import { button, fieldRow, h } from "./dom.js";
import { changedRules } from "./rules.js";

function withRules(path, game, rules) {
  const query = String(new URLSearchParams(changedRules(game, rules)));
  return query ? `${path}?${query}` : path;
}

export const startLink = (game, rules) => withRules(`#/${game.name}`, game, rules);
export const rulesLink = (game, rules) => withRules(`#/${game.name}/rules`, game, rules);
export const friendLink = (game, rules) => withRules(`#/${game.name}/friend`, game, rules);
export const gameLink = ({ game, id }) => `#/${game}/${id}`;
export const joinLink = (code) => `#/join/${code}`;
export const watchLink = ({ game, id }) => `#/${game}/room/${id}`;
export const seatLink = (room, seat) => `${watchLink(room)}/${seat}`;

/** Go there, unless the player has gone elsewhere in the meantime. */
export function go(hash, signal) {
  if (!signal.aborted) location.hash = hash;
}

/** Load the current screen afresh. */
export const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const loopbackWarning = () =>
  h(
    "p",
    { class: "caution" },
    "This link works only on this computer. For other devices on your network, run ",
    h("code", {}, "parlour serve --host 0.0.0.0"),
    " and open the address that it prints.",
  );

/** A link to pass on, with a button that copies it. */
export function shareLink(label, hash) {
  const value = new URL(hash, location.href).href;
  const field = h("input", { readonly: "", value, onfocus: () => field.select() });
  function copy() {
    field.select();
    // The clipboard API is absent over plain HTTP. If this fails too, the link is left selected.
    if (!document.execCommand("copy")) return;
    copier.textContent = "Copied";
    copier.focus();
  }
  const copier = button("Copy", copy, "plain");
  return h(
    "div",
    { class: "stack" },
    fieldRow(label, field, copier),
    LOOPBACK.test(location.hostname) && loopbackWarning(),
  );
}
