// Starts all the runs of a plain program in one Node, as running/host.py describes. Each run loads
// the program's files afresh. One that crashes ends this Node, which gives its own report.
const { writeSync } = require("node:fs");
const { runMain } = require("node:module");
const keyboard = require("../../node_modules/readline-sync/keyboard");
const chance = require("./chance.cjs");
const timers = require("./timers.cjs");

const END_THE_RUN = "\x1e";
const { exit, stdin, stdout, stderr } = process;
const globals = Object.getOwnPropertyDescriptors(globalThis);
const ownFiles = new Set(Object.keys(require.cache));
const ignore = () => {};
let isOver = false;
let status = 0;

function beginRun() {
  if (stdin.readableEnded) exit(status); // The last run read to the end of its input.
  timers.reset();
  process.off("uncaughtException", ignore);
  for (const name of Object.keys(globalThis)) if (!Object.hasOwn(globals, name)) delete globalThis[name];
  Object.defineProperties(globalThis, globals);
  for (const file of Object.keys(require.cache)) if (!ownFiles.has(file)) delete require.cache[file];
  writeSync(1, `\x1b]ready;${status & 255}\x07`);
  let words;
  do words = (readLine() || exit(0)).split(" ");
  while (words[0] !== "run");
  chance.begin(words[1]);
  [isOver, status] = [false, 0];
  setImmediate(process.nextTick, runMain, process.argv[2]); // So that no trace names this file.
}

// With nothing left to wait for, Node comes to "beforeExit", as it does at a run's natural end.
process.exit = (given) => {
  if (isOver || (given !== undefined && !Number.isInteger(given))) exit(isOver ? status : given);
  [isOver, status] = [true, given ?? 0];
  timers.reset();
  process.on("uncaughtException", ignore);
  throw new Error("The run is over.");
};

// A program may catch that error and go on. Then Node really ends, before anything of it is seen.
function guard(owner, name, instead = (real, ...given) => real(...given)) {
  const real = owner[name].bind(owner);
  owner[name] = (...given) => (isOver ? exit(status) : instead(real, ...given));
}

const { readLine } = keyboard;
const unlessEnded = (typed) => (String(typed).includes(END_THE_RUN) ? process.exit() : typed);
guard(keyboard, "readLine", (real, ask) => unlessEnded(real(ask)));
guard(stdin, "push", (real, typed) => real(unlessEnded(typed)));
guard(stdin, "resume");
guard(stdout, "write");
guard(stderr, "write");
process.on("beforeExit", beginRun);
