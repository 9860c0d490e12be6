// Choose any of a game's rules, and get a link that opens the game with them.

import { keepTrying } from "../api.js";
import { button, card, fill, h, link, muted, notice, row, words } from "../dom.js";
import { friendLink, friendRulesLink, rulesLink, startLink } from "../links.js";
import { shareLink } from "../parts/share.js";
import { explain, readRule, sameRules } from "../rules.js";

function ruleField(name, field, value) {
  const id = `rule-${name}`;
  const properties = { id, "aria-describedby": `${id}-hint` };
  const option = (choice) => h("option", { value: choice }, words(choice));
  // Some phones' number pads have no minus key.
  const inputmode = field.min < 0 ? "text" : "numeric";
  const input = field.choices
    ? h("select", properties, field.choices.map(option))
    : h("input", { ...properties, inputmode, autocomplete: "off" });
  const hint = h("small", { id: `${id}-hint`, "aria-live": "polite" });
  const limits = field.choices ? "" : ` From ${field.min} to ${field.max}.`;
  input.value = value;

  /** Returns the value. If the field has a fault, shows that and returns undefined. */
  function read() {
    const { value, fault } = readRule(field, input.value);
    const text = fault ?? field.description + limits;
    if (hint.textContent !== text) hint.textContent = text;
    input.setAttribute("aria-invalid", Boolean(fault));
    if (fault && input === document.activeElement) hint.scrollIntoView({ block: "nearest" });
    return value;
  }

  const label = h("label", { for: id }, words(name));
  return {
    name,
    input,
    read,
    element: h("div", { class: field.choices ? "rule choice" : "rule" }, label, input, hint),
  };
}

/** The form leads back to where the player came from: a game alone, or a room for a friend. */
export const rulesScreen = (against) => async (game, given, signal) => {
  const [ownLink, playLink] =
    against === "friend" ? [friendRulesLink, friendLink] : [rulesLink, startLink];
  const fields = Object.keys(given).map((name) => ruleField(name, game.fields[name], given[name]));
  const explanation = muted(await explain(game, given, against));
  const onward = h("div", { class: "stack" });
  const presets = Object.entries({ Standard: {}, ...game.presets }).map(([label, changes]) => {
    const rules = { ...game.rules, ...changes };
    return { rules, key: button(label, () => choose(rules), "plain") };
  });
  let latest;

  function choose(rules) {
    for (const { name, input } of fields) input.value = rules[name];
    changed();
  }

  async function changed() {
    const rules = Object.fromEntries(fields.map(({ name, read }) => [name, read()]));
    latest = rules;
    for (const { rules: preset, key } of presets) {
      key.setAttribute("aria-pressed", sameRules(preset, rules));
    }
    if (Object.values(rules).includes(undefined)) {
      fill(explanation);
      return fill(onward, notice("Correct the marked rule to get a link."));
    }
    fill(
      onward,
      shareLink("A link for the whole class", playLink(game, rules)),
      link("Play with these rules", playLink(game, rules), "button"),
    );
    if (!signal.aborted) history.replaceState(null, "", ownLink(game, rules));
    const text = await keepTrying(() => explain(game, rules, against), signal).catch(
      ({ message }) => message,
    );
    if (rules === latest) fill(explanation, text);
  }

  const elements = fields.map(({ element }) => element);
  changed();
  return [
    h("h1", {}, `Rules for ${game.title}`),
    h(
      "div",
      { class: "columns" },
      card(null, row(presets.map(({ key }) => key)), h("div", { oninput: changed }, elements)),
      h(
        "div",
        { class: "panels" },
        card("Play or share", onward),
        card("How to play", explanation),
      ),
    ),
  ];
};
