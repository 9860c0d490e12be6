// The games: what the server says of each, joined with its file in games/, which draws it.
//
// A `view` is `{ state, rules, rounds, players, secret }`, where `secret` is the reader's own
// hidden move in a room. A player is `{ key, name, role }`, where `key` is what the state calls
// them, such as "human" or "odds". Each file in games/ gives:
//
//   art()                          the picture on the game's card
//   setup(start, refuse)           the controls that call `start(label, setup)`
//   controls(moves, play, refuse)  the controls that call `play.tap(move, click)` for a key, or
//                                  `play.enter(move)` for what is typed
//   moveName(move)                 what a notice calls a move
//   board(view)                    the position
//   columns(view), row(round, view)  the table of rounds
//   progress(state)                one line on an unfinished game
//   summary(state)                 the heading and rows of its table in the history
//   footnote(state, rounds)        what goes under the controls
//   results                        a headline for each outcome
//
// and, where they apply:
//
//   players(state)                 the two sides of a game against the computer
//   reword(message)                the server's message, as the page says it
//   remark(view)                   a sentence to follow the server's message
//   winningOutcome                 the outcome whose odds can be shown
//   presets                        named sets of rules
//   roles                          a button's label for each role in a room
//   movesWhileWaiting()            the moves whose keys stay in view while the friend chooses

import { get } from "./api.js";
import diceHealth from "./games/dice-health.js";
import morra from "./games/morra.js";
import targetSum from "./games/target-sum.js";

const DRAWINGS = { morra, "dice-health": diceHealth, "target-sum": targetSum };

/** Returns a map from each game's name to the game. */
export async function loadGames() {
  const [{ games }, fields] = await Promise.all([get("v1"), get("web/fields.json")]);
  const entry = ({ game: name, ...info }) => [
    name,
    { name, ...info, fields: fields[name], ...DRAWINGS[name] },
  ];
  return new Map(games.filter(({ game }) => game in DRAWINGS).map(entry));
}
