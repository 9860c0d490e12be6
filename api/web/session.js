// This browser's session. Its id never goes into a link, so sharing a game shares only that game.

import { act } from "./actions.js";
import { getAll, post } from "./api.js";

const STORED = "parlour-session";

/** Run a request in the stored session. Gives null if there is none, or the server has lost it. */
async function inSession(request) {
  const id = localStorage.getItem(STORED);
  try {
    return id && (await request(id));
  } catch (problem) {
    if (problem.code === "not_found") return null;
    throw problem;
  }
}

export const startGame = (game, setup) =>
  act(async (key) => {
    const create = (id) => post(`v1/${game}/games`, { ...setup, session_id: id }, key);
    let state = await inSession(create);
    if (!state) {
      const { id } = await post("v1/sessions", {}, `${key}-session`);
      localStorage.setItem(STORED, id);
      state = await create(id);
    }
    location.hash = `#/${game}/${state.id}`;
  });

export const sessionGames = async () =>
  (await inSession((id) => getAll(`v1/sessions/${id}/history`))) ?? [];
