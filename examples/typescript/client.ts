// Plays a game of Morra and lists its session. Usage: npm start -- http://127.0.0.1:8000

import createClient from "openapi-fetch";
import type { components, paths } from "./parlour.js";

type Schemas = components["schemas"];

const api = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

function accepted<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

function describe(state: Schemas["StatePage"]["items"][number]): string {
  switch (state.game) {
    case "morra":
      return `Morra: ${state.outcome}, ${state.human.score} to ${state.computer.score}`;
    case "dice-health":
      return `Dice: health ${state.health} after ${state.last_round?.dice.join(" and ")}`;
    default:
      return state.message;
  }
}

const session = accepted(await api.POST("/v1/sessions"));
let game = accepted(
  await api.POST("/v1/morra/games", {
    body: { side: "odds", seed: 42, rules: { winning_score: 9 }, session_id: session.id },
  }),
);
while (game.legal_moves) {
  game = accepted(
    await api.POST("/v1/morra/games/{id}/moves", {
      params: { path: { id: game.id }, header: { "Idempotency-Key": crypto.randomUUID() } },
      body: { fingers: game.legal_moves.fingers.max, version: game.version },
    }),
  );
}
const page = await api.GET("/v1/sessions/{id}/history", { params: { path: { id: session.id } } });
console.log(accepted(page).items.map(describe).join("\n"));
