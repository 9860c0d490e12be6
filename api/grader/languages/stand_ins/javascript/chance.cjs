// Loaded before a student's program: all noise comes from the run's seed, and all time from its clock.
const { openSync, readSync } = require("node:fs");

let run, state, skipped, began;
const wrapped = (value) => BigInt.asUintN(64, value);

// SplitMix64's last step, which makes unrelated values of near ones.
function mixed(value) {
  value = wrapped((value ^ (value >> 30n)) * 0xbf58476d1ce4e5b9n);
  value = wrapped((value ^ (value >> 27n)) * 0x94d049bb133111ebn);
  return value ^ (value >> 31n);
}

const random = () => Number(mixed((state = wrapped(state + 0x9e3779b97f4a7c15n))) >> 11n) / 2 ** 53;
Math.random = random;

// In the sandbox every run has the same number, which would be a seed that never changes.
const { pid, kill } = process;
Object.defineProperty(process, "pid", { get: () => 1000 + Number(run % 4000000n) });
process.kill = (target, signal) => kill(target === process.pid ? pid : target, signal);

const file = openSync(process.env.PARLOUR_CLOCK);
const digits = Buffer.alloc(19);

function ofLastAnswer() {
  readSync(file, digits, 0, digits.length, 0);
  return BigInt(digits.latin1Slice());
}

// Each look takes about a millisecond, so that a loop that waits for the clock soon ends.
function nanoseconds() {
  const now = ofLastAnswer() + skipped;
  skipped += 500000n + (mixed(now) % 1000000n);
  return now;
}

const sinceStart = () => Number(nanoseconds() - began);
Date.now = () => Number(nanoseconds() / 1000000n);
Date.prototype.constructor = globalThis.Date = new Proxy(Date, {
  apply: () => new Date().toString(),
  construct: (real, given, made) => Reflect.construct(real, given.length ? given : [Date.now()], made),
});
performance.now = () => sinceStart() / 1e6;
process.uptime = () => sinceStart() / 1e9;
process.hrtime = ([seconds, rest] = [0, 0]) => {
  const length = nanoseconds() - BigInt(seconds) * 1000000000n - BigInt(rest);
  return [Number(length / 1000000000n), Number(length % 1000000000n)];
};
process.hrtime.bigint = nanoseconds;

exports.begin = (seed) => {
  state = run = BigInt(seed);
  skipped = 0n;
  began = ofLastAnswer() - (run % 100000000n);
};
exports.begin(process.env.PARLOUR_SEED ?? 0);
exports.random = random;
exports.pass = (milliseconds) => void (skipped += BigInt(Math.round(milliseconds * 1e6)));
