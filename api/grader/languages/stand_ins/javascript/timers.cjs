// Loaded before a student's program: timers fire in their order, but with no wait between them.
// Time does not pass for a clock or a time limit, since the grader answers at once.
const promises = require("node:timers/promises");
const readline = require("node:readline");
const { promisify } = require("node:util");
const clock = require("./chance.cjs");

const TIME_LIMIT = 5000; // A timer this long, set while an answer is awaited, is no pause.
const SLOW_TICK = 500; // One that repeats this slowly is a clock or a countdown.
const MOST_FIRINGS = 20000; // For one answer.

const pending = new Set();
const consoles = new Map(); // Each with the number of its own listeners for "close".
let now = 0;
let firings = 0;
let firing = null;

// Node keeps the callback of a question that is not yet answered under a symbol of its own.
const questionOf = (lines) =>
  lines[Object.getOwnPropertySymbols(lines).find((key) => /questionCallback/i.test(key.description))];

// How many times a timer may fire for its own sake, given what the program is waiting for.
function allowance({ delay }) {
  const open = [...consoles.keys()];
  if (open.some(questionOf)) return 0;
  const isListening = open.length
    ? open.some((each) => each.listenerCount("line"))
    : usesStdin && process.stdin.listenerCount(process.stdin.readableFlowing ? "data" : "readable");
  if (!isListening || delay < SLOW_TICK) return 1000;
  return delay < TIME_LIMIT ? 5 : 0;
}

function fireNext() {
  const timers = [...pending].sort((a, b) => a.due - b.due);
  if (firings > MOST_FIRINGS || !timers.some((each) => each.ticks < allowance(each))) return;
  const [next] = timers;
  firings += 1;
  next.ticks += 1;
  clock.pass(next.due - now);
  now = next.due;
  pending.delete(next);
  if (next.repeats) schedule(next);
  wake();
  firing = next;
  next.callback(...next.values);
  firing = null;
}

let isAwake = false;
function wake() {
  if (isAwake) return;
  isAwake = true;
  setImmediate(() => {
    isAwake = false;
    fireNext();
  });
}

function schedule(timer) {
  timer.due = now + timer.delay;
  pending.add(timer);
  wake();
  return timer;
}

const starter = (repeats) => (callback, delay, ...values) =>
  schedule({
    repeats,
    callback,
    values,
    delay: Number(delay) || 1,
    ticks: firing?.callback === callback ? firing.ticks : 0, // It may repeat by setting itself.
    ref() { return this; },
    unref() { this.ticks = Infinity; return this; },
  });

const instant = {
  setTimeout: starter(false),
  setInterval: starter(true),
  clearTimeout: (timer) => void pending.delete(timer),
  clearInterval: (timer) => void pending.delete(timer),
};
promises.setTimeout = (delay, value) => new Promise((done) => instant.setTimeout(done, delay, value));
instant.setTimeout[promisify.custom] = promises.setTimeout;
Object.assign(globalThis, instant);
Object.assign(require("node:timers"), instant);
// With no other thread to wake it, this is a way to sleep.
Atomics.wait = (cells, at, value, delay) => (clock.pass(Number(delay) || 0), "timed-out");

for (const library of [readline, readline.promises].filter(Boolean)) {
  const { createInterface } = library;
  library.createInterface = (...options) => {
    const made = createInterface(...options);
    made.once("close", () => {
      consoles.delete(made);
      wake();
    });
    consoles.set(made, made.listenerCount("close"));
    return made;
  };
}

// Drop all that the program is waiting for, without telling it.
exports.reset = () => {
  pending.clear();
  now = firings = 0;
  firing = null;
  for (const [lines, own] of consoles) {
    for (const listener of lines.listeners("close").slice(own)) lines.off("close", listener);
    lines.close();
  }
};

// Merely to look at process.stdin would open it, so it is watched from the program's first use.
let usesStdin = false;
const stdin = Object.getOwnPropertyDescriptor(process, "stdin");
Object.defineProperty(process, "stdin", {
  ...stdin,
  get() {
    const stream = stdin.get.call(process);
    if (!usesStdin) {
      usesStdin = true;
      const { push } = stream;
      stream.push = (...answer) => {
        firings = 0;
        wake();
        return push.apply(stream, answer);
      };
    }
    return stream;
  },
});
require("node:module").syncBuiltinESMExports();
