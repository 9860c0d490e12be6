// Join a friend's room: the form for a code, and the screen of an invitation.

import { Problem } from "../api.js";
import { ask, card, form, h, lead, link, narrowScreen } from "../dom.js";
import { codeIn, nameField, WHAT_A_CODE_IS } from "../input/room.js";
import { go, roomIn, seatLink, watchLink } from "../links.js";
import { outbox } from "../outbox.js";
import { joinRoom, seatWith } from "../stored/seats.js";

const ENTER_THE_CODE = "Enter the code that your friend sees.";

export function joinForm(signal, given = "") {
  const sender = outbox(signal);
  const nameInput = nameField(sender.refuse);
  const field = h("input", {
    class: "code",
    value: given,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  });

  function join(code) {
    const name = nameInput.read();
    if (name === null) return;
    sender.send("Join", async (key) => {
      try {
        go(seatLink(await joinRoom(code, name, key), 2), signal);
      } catch (problem) {
        if (problem.code !== "not_found") throw problem;
        const advice = "Check it, or ask for a new one: a code works once.";
        throw new Problem({
          code: problem.code,
          detail: `No room has that code, ${code}. ${advice}`,
        });
      }
    });
  }

  function submit() {
    if (!field.value.trim()) return sender.refuse(ENTER_THE_CODE);
    const [code, room] = [codeIn(field.value), roomIn(field.value)];
    if (!code && room) {
      const watch = link("watch the room", watchLink(room));
      return sender.refuse("That is a room's address. Ask for its code to play, or ", watch, ".");
    }
    if (!code) return sender.refuse(`That is not a code. ${WHAT_A_CODE_IS}`);
    const held = seatWith(code);
    if (!held) return join(code);
    if (held.seat === 2) return go(seatLink(held, 2), signal);
    const consequence = [
      "If you join, you play against yourself, and your friend can no longer use the code. ",
      link("Go back to your seat", seatLink(held, 1)),
    ];
    const main = document.querySelector("main");
    ask(main, "Join anyway", "This is your own room", consequence, () => join(code));
  }

  const fields = [h("label", {}, "Code", field), nameInput.element, h("button", {}, "Join")];
  return form(submit, h("div", { class: "fields" }, fields), sender.element);
}

/** Says only what this browser knows: nothing but a join shows whether a code still works. */
function introduction(text, code) {
  if (!text) return ENTER_THE_CODE;
  if (!code) return "This link does not hold a code. Ask your friend for theirs, and enter it.";
  const held = seatWith(code);
  if (!held) return "A code works once. Join to see whether this one's seat is still free.";
  return [
    held.seat === 1 ? "You made this room. " : "You have joined this room. ",
    link("Go back to your seat", seatLink(held, held.seat)),
  ];
}

/** Opening an invitation takes no seat, since a chat app may open it to make a preview. */
export function joinScreen(text, signal) {
  const code = codeIn(text);
  return narrowScreen(
    "Join a friend",
    lead(introduction(text, code)),
    card(null, joinForm(signal, code)),
  );
}
