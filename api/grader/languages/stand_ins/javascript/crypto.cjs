// Loaded before a program that names `crypto`, which is slow to load: its noise is the run's too.
const crypto = require("node:crypto");
const { random } = require("./chance.cjs");

function fill(array) {
  const bytes = new Uint8Array(array.buffer ?? array, array.byteOffset, array.byteLength);
  bytes.forEach((_, at) => (bytes[at] = random() * 256));
  return array;
}

// Node's own function still checks the arguments, and calls back if it is asked to.
function replace(name, draw) {
  const real = crypto[name];
  crypto[name] = (...given) => {
    const done = typeof given.at(-1) === "function" && given.pop();
    real(...given);
    const drawn = draw(...given);
    return done ? process.nextTick(done, null, drawn) : drawn;
  };
}

const digit = (least, count) => (least + Math.floor(random() * count)).toString(16);
const randomUUID = () =>
  "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (x) => (x === "x" ? digit(0, 16) : digit(8, 4)));

replace("randomInt", (...bounds) => {
  const [least, bound] = bounds.length > 1 ? bounds : [0, ...bounds];
  return least + Math.floor(random() * (bound - least));
});
replace("randomBytes", (size) => fill(Buffer.alloc(size)));
replace("randomFillSync", fill);
replace("randomUUID", randomUUID);
Object.assign(crypto.webcrypto, { getRandomValues: fill, randomUUID });
require("node:module").syncBuiltinESMExports();
