// Read a whole number as it was typed. A number field would quietly drop what it did not like.

import { button, fieldRow, form, h } from "../dom.js";

const DOT = "•";
// As a Chinese or Japanese keyboard types digits and signs. To fold any more would make 52 of 5².
const FULL_WIDTH = /[\uff01-\uff5e]/g;

export const wholeNumberIn = ({ min, max }) =>
  `a whole number from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}`;

/** Returns `{ number }`, or a `{ fault }` that does not repeat the text, which may be a secret. */
export function readNumber(typed, { min, max }) {
  const text = typed
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .replace(/\p{Dash}/u, "-")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "") // Windows's Calculator copies some.
    .trim();
  const wanted = wholeNumberIn({ min, max });
  if (!text) return { fault: `Enter ${wanted}.` };
  if (/\d[\s,;]*[\s;][+-]?\d/.test(text)) return { fault: "Enter one number, with no spaces." };
  if (/[.,]/.test(text)) return { fault: "Enter one whole number, with no comma or point." };
  if (/\p{L}/u.test(text)) return { fault: "Enter digits only, with no letters." };
  const number = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
  return number >= min && number <= max ? { number } : { fault: `Enter ${wanted}.` };
}

/**
 * Keep only dots in a field, for the eye and for a screen reader. Returns a function that gives the
 * text that they stand for. With a password field, Firefox would offer to save the text, and over
 * plain HTTP warn that a login is at risk.
 */
function mask(input) {
  let secret = "";

  // An edit ends at the caret. So the dots before it are the start of the old text, and those
  // after it are the end.
  function hide(event) {
    if (event.isComposing) return;
    const { value, selectionEnd: caret } = input;
    const start = value.slice(0, caret).replaceAll(DOT, (dot, index) => secret[index] ?? dot);
    secret = start + secret.slice(secret.length - (value.length - caret));
    input.value = DOT.repeat(secret.length);
    input.setSelectionRange(caret, caret);
  }

  input.addEventListener("input", hide);
  input.addEventListener("compositionend", hide);
  return () => (input.value ? secret : "");
}

/**
 * A field for one number, and its button. It calls `submit(number)`, which returns a reason if the
 * number cannot be played now. What is not played stays in the field, and goes to `refuse(reason)`.
 */
export function numberForm({ label, action, limits, masked }, submit, refuse) {
  const input = h("input", {
    inputmode: "numeric",
    enterkeyhint: "send",
    autocomplete: "off",
    spellcheck: "false",
  });
  const text = masked ? mask(input) : () => input.value;
  let hasPlayed = false;

  function read() {
    input.focus();
    if (hasPlayed && !input.value) return; // As after a double tap, there is nothing new to play.
    const { number, fault } = readNumber(text(), limits);
    input.setAttribute("aria-invalid", Boolean(fault));
    const reason = fault ?? submit(number);
    hasPlayed = !reason;
    if (reason) {
      const typed = !masked && input.value.trim();
      input.select(); // So that a number that is typed next is not joined to it.
      refuse(typed ? `“${typed}” was not played. ${reason}` : reason);
    } else {
      input.value = "";
    }
  }

  // Some phones' number pads have no minus key.
  function changeSign() {
    input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
    input.focus();
  }
  const sign = button("±", changeSign, "plain sign");
  sign.setAttribute("aria-label", "Change the sign");

  const fields = fieldRow(label, input, limits.min < 0 && sign, h("button", {}, action));
  return form(read, fields);
}
