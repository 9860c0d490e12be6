import { button, h, numberForm, range, signed, stat, svg } from "../dom.js";

const rings = () =>
  svg(
    "svg",
    { class: "rings", viewBox: "0 0 80 80" },
    [36, 22, 6].map((r) => svg("circle", { cx: 40, cy: 40, r })),
  );

function invitation() {
  const link = h("input", { readonly: "", value: location.href, onfocus: () => link.select() });
  const copy = button(
    "Copy",
    () => {
      link.select();
      // The clipboard API is absent over plain HTTP. If this fails too, the link is left selected.
      if (document.execCommand("copy")) copy.textContent = "Copied";
    },
    "plain",
  );
  return h(
    "div",
    { class: "row" },
    h("label", {}, "Player 1: send this link, and watch the numbers arrive", link),
    copy,
  );
}

export default {
  art: () => [rings()],

  setup: (start) =>
    numberForm("Player 1's secret target", "Hide it", {}, (target) => start({ target })),

  board: (state, rounds) => [
    h(
      "div",
      { class: "stats wide" },
      stat("Total", state.total),
      stat("Target", state.target ?? "?"),
      state.difference === null
        ? stat("To come", state.numbers_left)
        : stat("Off by", signed(state.difference)),
    ),
    h(
      "div",
      { class: "slots", "aria-hidden": "true" },
      range(0, state.rules.number_count - 1).map((i) => h("span", {}, rounds[i]?.number)),
    ),
  ],

  controls: ({ number: limits }, play) =>
    numberForm("Player 2, enter a number", "Add", limits, (number) => play({ number })),

  columns: ["#", "Number", "Total"],
  row: (r) => [r.round, r.number, r.total],

  summary: (state) => [
    ["Figure", "Value"],
    [
      ["Target", state.target ?? "Hidden"],
      ["Total", state.total],
    ],
  ],

  footnote: (state) => (state.legal_moves ? [invitation()] : []),
};
