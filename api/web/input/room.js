// What a player types or pastes to get into a room: its code, and their name.

import { h } from "../dom.js";
import { recall, remember } from "../stored/storage.js";

// Tests hold these to domain/rooms.
const ALPHABET = "ACFHKMQRWXY234679";
const LENGTH = 6;
const LONGEST_NAME = 40;

const GAP = "[\\s\\p{Dash}]*";
// It looks ahead, so that matches may overlap, as "Max 9YR" and "9YR-9XF" do.
const CODES = new RegExp(`\\b(?=([${ALPHABET}](?:${GAP}[${ALPHABET}]){${LENGTH - 1}})\\b)`, "giu");

export const WHAT_A_CODE_IS = `A code is ${LENGTH} of the characters ${ALPHABET}.`;

/** Sorts first what is most like a code: in one piece, then in one case, then with most digits. */
function likeliestFirst(a, b) {
  const hasSpace = (text) => /\s/.test(text);
  const hasBothCases = (text) => /[a-z]/.test(text) && /[A-Z]/.test(text);
  const letters = (text) => text.replace(/[^a-z]/gi, "").length;
  return hasSpace(a) - hasSpace(b) || hasBothCases(a) - hasBothCases(b) || letters(a) - letters(b);
}

/** Returns the code in a text such as "Code: acf-234." or a whole invitation, or undefined. */
export function codeIn(text) {
  const seen = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const plain = seen.replace(/%\w\w|_/g, " ");
  const [, afterJoin] = plain.split(/join\//i);
  const found = Array.from((afterJoin ?? plain).matchAll(CODES), ([, code]) => code);
  return found.sort(likeliestFirst)[0]?.replace(/\W/g, "").toUpperCase();
}

/**
 * Returns the `element` of a field for the player's name, which is remembered. `read` returns the
 * name, or calls `refuse(reason)` and returns null.
 */
export function nameField(refuse) {
  const input = h("input", {
    autocomplete: "nickname",
    placeholder: "Optional",
    value: recall("name") ?? "",
    oninput: () => remember("name", input.value),
  });
  function read() {
    const name = input.value.replace(/\p{Control}/gu, " ").trim();
    const { length } = [...name];
    input.setAttribute("aria-invalid", length > LONGEST_NAME);
    if (length <= LONGEST_NAME) return name;
    input.focus();
    refuse(`That name has ${length} characters. Shorten it to ${LONGEST_NAME} or fewer.`);
    return null;
  }
  return { element: h("label", {}, "Your name", input), read };
}
