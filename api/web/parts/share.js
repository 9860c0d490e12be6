// A link to pass on: to copy, or to scan from a projector or a friend's phone.

import { keepTrying, post } from "../api.js";
import { button, fieldRow, fill, h, muted, notice, openDialog, svg } from "../dom.js";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const loopbackWarning = () =>
  LOOPBACK.test(location.hostname) &&
  h(
    "p",
    { class: "caution" },
    "This link works only on this computer. For other devices on your network, run ",
    h("code", {}, "parlour serve --host 0.0.0.0"),
    " and open the address that it prints.",
  );

/** Draws rows of 0s and 1s, in which a 1 is a dark square. */
function qrCode(rows) {
  const squares = rows.flatMap((cells, y) =>
    [...cells].map((cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  const path = svg("path", { d: squares.join("") });
  return svg("svg", { viewBox, role: "img", "aria-label": "The link as a QR code" }, path);
}

function showQrCode(parent, link) {
  const closed = new AbortController();
  const picture = h("div", { class: "qr" }, muted("Loading…"));
  const close = button("Close", () => dialog.close(), "plain");
  const address = h("p", { class: "address" }, link);
  const dialog = openDialog(parent, "Scan to open", close, picture, address, loopbackWarning());
  dialog.addEventListener("close", () => closed.abort());
  const failed = (problem) => fill(picture, notice(problem.message));
  const draw = (rows) => fill(picture, qrCode(rows));
  keepTrying(() => post("web/qr", { link }), closed.signal, failed).then(draw, failed);
}

/** A field that holds the whole link to an address, with buttons to copy it and to scan it. */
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
  const scan = button("Show a QR code", () => showQrCode(element, value), "plain");
  const element = h(
    "div",
    { class: "stack" },
    fieldRow(label, field, copier),
    scan,
    loopbackWarning(),
  );
  return element;
}
