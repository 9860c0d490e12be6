// A game's rules as a link carries them and a player reads them. The server says what they may be.

import { get, Problem } from "./api.js";
import { h, words } from "./dom.js";
import { readNumber, wholeNumberIn } from "./numbers.js";

/** The rules that differ from the defaults, as pairs of a name and a value. */
export const changedRules = (game, rules) =>
  Object.keys(game.rules)
    .filter((name) => rules[name] !== game.rules[name])
    .map((name) => [name, rules[name]]);

const allowed = (field) =>
  field.choices ? `one of ${field.choices.join(", ")}` : wholeNumberIn(field);

/** Gives `{ value }` or `{ fault }`. */
export function readRule(field, text) {
  if (!field.choices) {
    const { number, fault } = readNumber(text, field);
    return { value: number, fault };
  }
  return field.choices.includes(text) ? { value: text } : { fault: `Choose ${allowed(field)}.` };
}

/** A mistake is never passed over, or part of a class would play another game than the rest. */
export function rulesInLink(game, query) {
  const mistake = (detail) => new Problem({ code: "wrong_link", detail });
  const rules = { ...game.rules };
  for (const [name, text] of new URLSearchParams(query)) {
    if (!Object.hasOwn(rules, name)) throw mistake(`${game.title} has no rule called “${name}”.`);
    const field = game.fields[name];
    const { value, fault } = readRule(field, text);
    if (fault) throw mistake(`It sets ${name} to “${text}”, but that must be ${allowed(field)}.`);
    rules[name] = value;
  }
  return rules;
}

/** A tag for each rule that differs from the default. */
export function ruleTags(game, rules) {
  const tags = changedRules(game, rules).map(([name, value]) =>
    h("li", {}, `${words(name)}: ${String(value).replaceAll("_", " ")}`),
  );
  if (!tags.length) tags.push(h("li", {}, "Standard rules"));
  return h("ul", { class: "tags", "aria-label": "Rules" }, tags);
}

const explanations = new Map();

/** How to play under these rules, against the "computer" or a "friend". */
export async function explain(game, rules, against = "computer") {
  const changed = changedRules(game, rules);
  if (!changed.length && against === "computer") return game.explanation;
  const query = new URLSearchParams({
    rules: JSON.stringify(Object.fromEntries(changed)),
    against,
  });
  const path = `web/explanations/${game.name}?${query}`;
  if (!explanations.has(path)) explanations.set(path, await get(path));
  return explanations.get(path);
}
