// A game on one device.

import { get, getIfChanged, pause, post } from "../api.js";
import { card, h, muted } from "../dom.js";
import { reopen } from "../links.js";
import { oddsSwitch } from "../parts/odds.js";
import { movedOn, playArea, playLayout, roundsUpTo } from "../parts/play-area.js";
import { poll } from "../polling.js";
import { explain, ruleTags } from "../rules.js";
import { startControls } from "./start.js";

const POLL_INTERVAL = 1000;

export async function gameScreen(game, id, signal) {
  const path = `v1/${game.name}/games/${id}`;
  const area = playArea(game, signal);
  const odds = game.winningOutcome && oddsSwitch(game, path, area.controls, signal);
  const again = h("div", { class: "stack" });
  const footnote = h("div", { class: "footnote" });
  let state, etag;
  let rounds = [];

  async function update(next) {
    const played = await roundsUpTo(next.last_round, rounds, path);
    if (state && next.version <= state.version) return; // Replies can come out of order.
    [state, rounds] = [next, played];
    const { rules, legal_moves: moves, outcome } = state;
    const view = { state, rules, rounds, players: game.players?.(state) };
    area.showGame(view, state.message, game.results[outcome]);
    area.showTurn(state.version, moves, (move) => request({ ...move, version: next.version }));
    footnote.querySelector("dialog")?.close(); // Whoever scanned the game's link has moved.
    area.redrawPart(footnote, outcome, () => game.footnote(state, rounds));
    area.redrawPart(again, outcome, () => outcome && playAgain());
    odds?.show(state);
  }

  const playAgain = () => [h("h2", {}, "Play again"), startControls(game, state.rules, signal)];

  /** Returns a request for the outbox. */
  const request = (body) => async (key) => {
    try {
      await update(await post(`${path}/moves`, body, key));
    } catch (problem) {
      if (problem.code === "not_found" && !signal.aborted) reopen();
      if (problem.code !== "stale_version") throw problem;
      await update(await get(path));
      throw movedOn();
    }
  };

  async function fetchChanges({ atOnce, signal }) {
    if (!atOnce) await pause(POLL_INTERVAL);
    if (signal.aborted) return true;
    const latest = await getIfChanged(path, etag, signal);
    if (latest.reply) await update(latest.reply);
    etag = latest.etag;
    return !state.outcome;
  }

  const first = await get(path);
  const [explanation] = await Promise.all([explain(game, first.rules), update(first)]);
  if (!state.outcome) poll(fetchChanges, signal, area.showConnected);
  return playLayout(game, card(null, area.parts, odds?.element, again, footnote), [
    area.roundsCard,
    card("How to play", ruleTags(game, state.rules), muted(explanation)),
  ]);
}
