// Build elements without HTML strings, so that text always stays text.

/** Flattens lists of children, and leaves out any that is false, null or empty. */
const visible = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(element, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...visible(children));
  return element;
}

/** Returns an HTML element. A property such as `onclick` adds a listener. */
export const h = (tag, properties, ...children) =>
  build(document.createElement(tag), properties, children);

export const svg = (tag, properties, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

/** Replace an element's children. */
export const fill = (element, ...children) => element.replaceChildren(...visible(children));

const drawnFrom = new WeakMap();

/**
 * Redraw an element only if its data has changed, so that typing and focus are otherwise kept.
 * Focus inside it would be lost with its old children, and goes to `focusTarget`.
 */
export function redraw(element, data, draw, focusTarget) {
  const text = JSON.stringify([data]);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  const hadFocus = element.contains(document.activeElement);
  fill(element, draw());
  if (hadFocus) (focusTarget ?? document.querySelector("h1")).focus({ preventScroll: true });
}

/** Returns the whole numbers from `first` to `last`, with both ends. */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export const signed = (number) => (number > 0 ? `+${number}` : String(number));

/** Turns a name such as "player_2_wins" into "Player 2 wins". */
export const words = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const dateAndTime = (time) => h("time", { datetime: time }, DATES.format(new Date(time)));

export const button = (label, onclick, style = "") =>
  h("button", { type: "button", class: style, onclick }, label);

export const link = (label, href, style = "") => h("a", { href, class: style }, label);

export const row = (...children) => h("div", { class: "row" }, children);

/** A labelled field with its buttons beside it. */
export const fieldRow = (label, input, ...buttons) =>
  h("div", { class: "field-row" }, h("label", {}, h("span", {}, label), input), buttons);

export const muted = (...children) => h("p", { class: "muted" }, children);

/** The paragraph under a screen's heading. */
export const lead = (...children) => h("p", { class: "lead" }, children);

/** A paragraph that says what went wrong. */
export const notice = (...children) => h("p", { class: "notice" }, children);

export const narrowScreen = (title, ...children) =>
  h("div", { class: "narrow" }, h("h1", {}, title), children);

export const card = (title, ...children) =>
  h("section", { class: "card" }, title && h("h2", {}, title), children);

export const stat = (label, value) =>
  h("p", { class: "stat" }, h("span", {}, label), " ", h("b", {}, value));

/** Each row is a list of cells, of which the first is its heading. */
export function table(label, heading, rows) {
  const head = heading.map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(([first, ...rest]) => [
    h("th", { scope: "row" }, first),
    rest.map((cell) => h("td", {}, cell)),
  ]);
  const line = (cells) => h("tr", {}, cells);
  return h(
    "table",
    { "aria-label": label },
    h("thead", {}, line(head)),
    h("tbody", {}, body.map(line)),
  );
}

/** A form that is handled here, and never sent by the browser. */
export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit }, children);
}

/**
 * Show a dialog over the screen, and return it. It leaves the page when it is closed, or along with
 * `parent`, so that it never outlasts what it is about.
 */
export function openDialog(parent, title, ...children) {
  const onclose = () => {
    dialog.remove();
    // The button that opened it may have gone in the meantime, and the focus with it.
    if (document.activeElement === document.body) document.querySelector("h1")?.focus();
  };
  const content = h("div", { class: "stack" }, h("h2", {}, title), children);
  const dialog = h("dialog", { "aria-label": title, onclose }, content);
  parent.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0; // The focus has gone to a button, which may be a long way down.
  return dialog;
}

/** Ask a question in a dialog, and call `onAgreed` if the button with `label` is chosen. */
export function ask(parent, label, question, consequence, onAgreed) {
  const agree = () => {
    dialog.close();
    onAgreed();
  };
  const cancel = button("Cancel", () => dialog.close(), "plain");
  const choices = row(cancel, button(label, agree, "danger"));
  const dialog = openDialog(parent, question, muted(consequence), choices);
}

/** A button that asks first, for what cannot be undone. */
export function confirmButton(label, question, consequence, onAgreed) {
  const open = () => ask(opener.parentElement, label, question, consequence, onAgreed);
  const opener = button(label, open, "quiet");
  return opener;
}
