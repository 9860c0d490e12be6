const table = document.querySelector(".marks");
const headings = [...table.tHead.rows[0].cells];
const byWords = new Intl.Collator(undefined, { numeric: true }).compare;

function compare(a, b) {
  if ("order" in a.dataset) return a.dataset.order - b.dataset.order;
  return byWords(a.textContent.trim(), b.textContent.trim());
}

// Each student is a body of the table, so that their notes move with them.
function sort({ column, direction }) {
  for (const heading of headings) heading.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  const cell = (body) => body.rows[0].cells[column];
  table.append(...[...table.tBodies].sort((a, b) => direction * compare(cell(a), cell(b))));
}

// The order is kept in the browser's history, so that Back finds it.
for (const [column, heading] of headings.entries()) {
  heading.querySelector("button").addEventListener("click", () => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    history.replaceState({ column, direction }, "");
    sort(history.state);
  });
}
if (history.state) sort(history.state);

const card = table.parentElement;
const fit = () => card.classList.toggle("fits", table.offsetWidth <= card.clientWidth);
addEventListener("resize", fit);
fit();

// A link to a review unfolds it.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#review-']");
  if (link) document.getElementById(link.getAttribute("href").slice(1)).parentElement.open = true;
});
