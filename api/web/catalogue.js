// The games: what the server says of each, joined with how the page draws it.

import { get } from "./api.js";
import diceHealth from "./games/dice-health.js";
import morra from "./games/morra.js";
import targetSum from "./games/target-sum.js";

const VIEWS = { morra, "dice-health": diceHealth, "target-sum": targetSum };

/** A map from each game's name to the game. */
export async function loadGames() {
  const [{ games }, fields] = await Promise.all([get("v1"), get("web/fields.json")]);
  const entry = ({ game: name, ...info }) => [
    name,
    { name, ...info, fields: fields[name], ...VIEWS[name] },
  ];
  return new Map(games.filter(({ game }) => game in VIEWS).map(entry));
}
