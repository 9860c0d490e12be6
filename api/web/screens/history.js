import { h, table, words } from "../dom.js";
import { sessionGames } from "../session.js";

function card(game, state, number) {
  const title = `Game ${number}: ${game.title}`;
  return h(
    "section",
    { class: "card" },
    h("h2", {}, h("a", { href: `#/${state.game}/${state.id}` }, title)),
    h("p", { class: `badge ${state.status}` }, words(state.outcome ?? state.status)),
    table(title, ...game.summary(state)),
  );
}

export async function historyScreen(games) {
  const cards = (await sessionGames()).flatMap((state, index) => {
    const game = games.find(({ game }) => game === state.game);
    return game ? [card(game, state, index + 1)] : [];
  });
  const lead = cards.length
    ? "The games started in this browser, newest first."
    : ["Nothing here yet. ", h("a", { href: "#/" }, "Choose a game"), " to begin."];
  return [
    h("h1", {}, "Your history"),
    h("p", { class: "lead" }, lead),
    h("div", { class: "cards ragged" }, cards.reverse()),
  ];
}
