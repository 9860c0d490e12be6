// Loaded before a student's program: timers fire in their order, but with no wait between them.
const promises = require("node:timers/promises");
const { promisify } = require("node:util");

const pending = new Set();
let now = 0;

function fireNext() {
  const [next] = [...pending].sort((a, b) => a.due - b.due);
  if (!next) return;
  pending.delete(next);
  now = next.due;
  if (next.repeats) schedule(next);
  next.callback();
}

function schedule(timer) {
  timer.due = now + timer.delay;
  pending.add(timer);
  setImmediate(fireNext);
  return timer;
}

const starter = (repeats) => (callback, delay, ...values) =>
  schedule({
    repeats,
    delay: Number(delay) || 1,
    callback: () => callback(...values),
    ref() { return this; },
    unref() { pending.delete(this); return this; },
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
require("node:module").syncBuiltinESMExports();
