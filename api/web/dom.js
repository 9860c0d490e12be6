// Build elements without HTML strings, so that text always stays text.

function fill(element, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const h = (tag, properties, ...children) =>
  fill(document.createElement(tag), properties, children);

export const svg = (tag, properties, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** "player_2_wins" as "Player 2 wins". */
export const words = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

export const button = (label, onclick, style = "") =>
  h("button", { type: "button", class: style, onclick }, label);

export const stat = (label, value) =>
  h("p", { class: "stat" }, h("span", {}, label), " ", h("b", {}, value));

export function table(label, heading, rows) {
  const row = ([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    );
  return h(
    "table",
    { "aria-label": label },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heading.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h("tbody", {}, rows.map(row)),
  );
}

export function numberForm(label, action, limits, submit) {
  const input = h("input", { type: "number", required: "", autocomplete: "off", ...limits });
  const onsubmit = (event) => {
    event.preventDefault();
    submit(input.valueAsNumber);
    input.value = "";
    input.focus();
  };
  return h(
    "form",
    { class: "row", onsubmit },
    h("label", {}, label, input),
    h("button", {}, action),
  );
}
