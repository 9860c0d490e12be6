const isBox = (element) => element.matches("textarea, select, input:not([type=checkbox], [type=radio])");
let isSent = false;

// A key presses the control that names it, or puts the cursor in that box.
addEventListener("keydown", (event) => {
  if (isBox(event.target)) {
    if (event.key === "Escape") event.target.blur();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      // As Enter does, it presses the first button, which says what the form is for.
      event.target.form.querySelector("button:not([type=button])").click();
    }
    return;
  }
  // A key that is held down would mark students whom nobody has seen.
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isSent) return;
  const controls = [...document.querySelectorAll("[data-key]")];
  const control = controls.find((each) => each.dataset.key === event.key.toLowerCase());
  if (!control) return;
  event.preventDefault();
  if (isBox(control)) return control.focus();
  control.click();
  if (control.parentElement.open) control.parentElement.querySelector("input:not([type=hidden])")?.focus();
});

// A form goes once, and words that have not been saved are not left behind unasked.
const hasUnsavedWords = (form) =>
  [...form.querySelectorAll("textarea, [name=comment]")].some((box) => box.value !== box.defaultValue);
let sentForm;
addEventListener("submit", (event) => {
  if (isSent) event.preventDefault();
  sentForm = event.target;
  // If another form has such words, the teacher may yet choose to stay.
  isSent = ![...document.forms].some((form) => form !== sentForm && hasUnsavedWords(form));
});
addEventListener("beforeunload", (event) => {
  if ([...document.forms].some((form) => form !== sentForm && hasUnsavedWords(form))) event.preventDefault();
});
addEventListener("pageshow", () => (isSent = false));

for (const button of document.querySelectorAll("[data-comment]")) {
  button.addEventListener("click", () => (button.form.elements.comment.value = button.dataset.comment));
}

const faultyLine = document.querySelector(".seen .marked");
if (faultyLine) {
  const box = faultyLine.closest(".seen");
  box.scrollTop = faultyLine.offsetTop + 2 * faultyLine.offsetHeight - box.clientHeight;
}

for (const zone of document.querySelectorAll(".drop")) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    zone.addEventListener(type, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") zone.querySelector("input").files = event.dataTransfer.files;
    });
  }
}

const scheme = document.querySelector("form.scheme");
function showMarks(event) {
  const most = event?.target.selectedOptions?.[0].dataset.most;
  if (most) scheme.elements.max_score.value = most;
  const weights = [...scheme.querySelectorAll(".weight")];
  const counts = (box) => box.closest("tr").querySelector("[name=hand_title]")?.value !== "";
  const total = weights.filter(counts).reduce((sum, box) => sum + Number(box.value), 0);
  for (const box of weights) {
    const marks = (scheme.elements.max_score.value * box.value) / total;
    box.closest("tr").querySelector("output").value = counts(box) && total ? +marks.toFixed(2) : "";
  }
}
if (scheme) {
  scheme.addEventListener("input", showMarks);
  showMarks();
}

// The editor opens at the end of the line that the error names.
const editor = document.querySelector("[data-line]");
if (editor) {
  const lines = editor.value.split("\n");
  const end = lines.slice(0, editor.dataset.line).join("\n").length;
  editor.setSelectionRange(end, end);
  editor.focus({ preventScroll: true });
  scrollTo(0, (editor.scrollHeight / editor.rows) * (editor.dataset.line - 10));
}

const playing = document.querySelector("[data-progress]");
async function showProgress() {
  const { done, total } = await (await fetch(playing.dataset.progress)).json();
  if (total === undefined) return location.reload();
  if (total) {
    Object.assign(playing.querySelector("progress"), { max: total, value: done });
    playing.querySelector("output").value = done < total ? `${done} of ${total} played.` : "Writing the results.";
  }
  setTimeout(showProgress, 300);
}
if (playing) showProgress();
