// Takes the place of the package's commonest functions, for a student who did not hand it in.
const keyboard = require("./keyboard");

function missing(what) {
  console.error(`Cannot find module 'readline-sync', which is needed for ${what}`);
  process.exit(1);
}

function question(ask = "", options = {}) {
  if (Object.keys(options).some((name) => !["hideEchoBack", "mask"].includes(name))) {
    missing("its options");
  }
  return keyboard.readLine(ask).trim();
}

function questionInt(ask, options) {
  for (;;) {
    const number = parseInt(question(ask, options), 10);
    if (!Number.isNaN(number)) return number;
    console.log("Input valid number, please.");
  }
}

function keyInYN(ask = "Are you sure?") {
  const key = question(`${ask} [y/n]: `).charAt(0).toLowerCase();
  return { y: true, n: false }[key] ?? key;
}

function keyInYNStrict(ask) {
  for (;;) {
    const answer = keyInYN(ask);
    if (typeof answer === "boolean") return answer;
  }
}

function keyInPause(ask = "Continue...") {
  question(`${ask} (Hit any key)`);
}

module.exports = { question, questionInt, keyInYN, keyInYNStrict, keyInPause };
const others = ["keyIn", "keyInSelect", "prompt", "questionFloat", "setDefaultOptions"];
for (const name of others) {
  module.exports[name] = () => missing(name);
}
