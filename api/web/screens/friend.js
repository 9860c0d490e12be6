// The two ways into a room: make one, or join one with its code.

import { Problem } from "../api.js";
import { button, card, form, h, link, muted, row } from "../dom.js";
import { go, rulesLink, seatLink } from "../links.js";
import { outbox } from "../outbox.js";
import { explain, ruleTags } from "../rules.js";
import { createRoom, joinRoom, seatWith } from "../seats.js";
import { recall, remember } from "../storage.js";
import { art } from "./start.js";

function nameField() {
  const input = h("input", {
    autocomplete: "nickname",
    placeholder: "Optional",
    value: recall("name") ?? "",
  });
  function read() {
    remember("name", input.value);
    return input.value;
  }
  return { element: h("label", {}, "Your name", input), read };
}

export async function friendScreen(game, rules, signal) {
  const sender = outbox(signal);
  const name = nameField();

  const choice = ([role, label]) =>
    button(label, () => {
      const setup = { name: name.read(), role, rules };
      sender.send(label, async (key) => {
        const held = await createRoom(game, setup, key);
        go(seatLink(held, held.seat), signal);
      });
    });

  return h(
    "div",
    { class: "narrow" },
    h("h1", {}, "Play a friend"),
    h("p", { class: "lead" }, "Choose your side, and you get a code and a link to pass on."),
    card(
      null,
      art(game),
      h("h2", {}, game.title),
      ruleTags(game, rules),
      muted(await explain(game, rules, "friend")),
      name.element,
      h(
        "div",
        { class: "start" },
        row(Object.entries(game.roles).map(choice)),
        sender.element,
        h("p", { class: "links" }, link("Change the rules", rulesLink(game, rules))),
      ),
    ),
  );
}

const NO_SUCH_CODE = "No room has that code. Check it, or ask for a new one: a code works once.";

export function joinForm(signal, given = "") {
  const sender = outbox(signal);
  const name = nameField();
  const code = h("input", {
    class: "code",
    value: given,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  });

  function join() {
    // A pasted invitation is as good as the code at its end.
    const typed = code.value.split("/").at(-1).trim();
    if (!typed) return sender.say("Enter the code that your friend sees.");
    const player = name.read();
    sender.send("Join", async (key) => {
      try {
        const own = seatWith(typed);
        const held = own?.seat === 2 ? own : await joinRoom(typed, player, key);
        go(seatLink(held, held.seat), signal);
      } catch (problem) {
        if (problem.code !== "not_found") throw problem;
        throw new Problem({ code: problem.code, detail: NO_SUCH_CODE });
      }
    });
  }

  const fields = [h("label", {}, "Code", code), name.element, h("button", {}, "Join")];
  return form("joining", join, h("div", { class: "fields" }, fields), sender.element);
}

/** Opening an invitation takes no seat, since a chat app may open it to make a preview. */
export function joinScreen(code, signal) {
  const held = seatWith(code);
  const own = held && [
    held.seat === 1 ? "You made this room. " : "You have joined this room. ",
    link("Go back to your seat", seatLink(held, held.seat)),
  ];
  return h(
    "div",
    { class: "narrow" },
    h("h1", {}, "Join a friend"),
    h("p", { class: "lead" }, own || "A friend has saved you a seat."),
    card(null, joinForm(signal, code)),
  );
}
