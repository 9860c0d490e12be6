// The files of a student's program, chosen or dropped. Each is `{ name, file }`, and its name
// holds its folders.

import { Problem } from "../api.js";

// The server's limits on an upload. The rules and each file's header take some of the bytes.
const MOST_BYTES = 1024 * 1024 - 1024;
const MOST_FILES = 1000;
const HEADER_BYTES = 256;

// What the grader leaves out. A test holds these to api/grader/intake/files.py.
const CLUTTER =
  /^(\.(?![^_].*_assignsubmission_)|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|venv)$)/;
const IDE_FOLDER = /^(\.?venv|\.vscode|\.idea)$/;
const WORK = /\.(java|pyw?|cpp|cc|cxx|c\+\+|c|[mc]?js|h|hpp|ipynb)$/i;
const RESULTS = /(^|\/)\.parlour(\/.*)?$/;

/** What is left out only from a project that is too large. */
const BULK =
  /(^|\/)node_modules\/|\.(class|o|obj|exe|dll|pdb|ilk|png|jpe?g|gif|mp4|pdf|docx?|pptx)$/i;

const refusal = (detail) => new Problem({ code: "bad_files", detail });

/** Whether the grader takes a file. Of an IDE's own folder, it takes the source at the top. */
function isTaken(path) {
  const folders = path.split("/");
  const name = folders.pop();
  if (IDE_FOLDER.test(folders.at(-1)) && WORK.test(name)) folders.pop();
  return ![...folders, name].some((part) => CLUTTER.test(part));
}

/** Returns the files that the grader takes. It takes none from a folder of its own results. */
function taken(files) {
  const marks = files.filter(({ name }) => RESULTS.test(name));
  const results = [...new Set(marks.map(({ name }) => name.replace(RESULTS, "$1")))];
  const isResult = (name) => results.some((folder) => folder && name.startsWith(folder));
  return files.filter(({ name }) => isTaken(name) && !isResult(name));
}

export const chosenFiles = (input) =>
  Array.from(input.files, (file) => ({ name: file.webkitRelativePath || file.name, file }));

/** Call this while the drop is handled: its items are gone afterwards. */
export function droppedFiles({ items }) {
  const dropped = Array.from(items).filter((item) => item.kind === "file");
  return flattened(
    dropped.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesAt(entry) : { name: file.name, file };
    }),
  );
}

const flattened = async (pending) => (await Promise.all(pending)).flat();

async function filesAt(entry) {
  const name = entry.fullPath.slice(1);
  // A folder such as .git may hold thousands of files. If none could be taken, its name is enough.
  if (entry.isDirectory && !isTaken(`${name}/main.py`)) return { name };
  if (entry.isFile) return { name, file: await new Promise(entry.file.bind(entry)) };
  const reader = entry.createReader();
  const entries = [];
  for (;;) {
    const more = await new Promise(reader.readEntries.bind(reader)); // Up to 100 at a time.
    if (!more.length) return flattened(entries.map(filesAt));
    entries.push(...more);
  }
}

function fits(files) {
  const bytes = ({ name, file }) => HEADER_BYTES + new Blob([name]).size + file.size;
  const total = () => files.reduce((sum, each) => sum + bytes(each), 0);
  return files.length <= MOST_FILES && total() <= MOST_BYTES;
}

/**
 * Returns `{ files, leftOut }`: copies to send, and how many were left out to keep within the
 * limits. They are copies because a browser will not send a file that was saved again since it was
 * chosen, and a retry may come minutes later.
 */
export async function filesToSend(pending) {
  try {
    const all = taken(await pending).filter(({ file }) => file);
    if (!all.length) throw refusal("There are no files in that. Choose your program's files.");
    const kept = fits(all) ? all : all.filter(({ name }) => !BULK.test(name));
    if (!kept.length)
      throw refusal("That is not a program's source. Choose the files of your code.");
    if (!fits(kept)) {
      throw refusal("That is more than 1 MB or 1,000 files. Choose just your source files.");
    }
    const copy = async ({ name, file }) => ({ name, file: new Blob([await file.arrayBuffer()]) });
    return { files: await Promise.all(kept.map(copy)), leftOut: all.length - kept.length };
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw refusal("Your browser could not read those files. Save them, and choose them again.");
  }
}
