const fs = require("node:fs");

// Print a question and wait for a line, which is empty only at the end of the input.
exports.readLine = (ask = "") => {
  fs.writeSync(1, String(ask));
  const keyboard = fs.openSync("/dev/tty", "r");
  const line = Buffer.alloc(4096);
  const length = fs.readSync(keyboard, line);
  fs.closeSync(keyboard);
  return line.toString("utf8", 0, length);
};
