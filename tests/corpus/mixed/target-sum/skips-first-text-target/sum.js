const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(q) {
  process.stdout.write(q);
  const line = await lines.next();
  if (line.done) process.exit(0);
  return line.value.trim();
}

async function main() {
  const cheer = await ask("Turn on cheerleader mode? (y/n) ");
  const target = await ask("Player 1, enter a number: ");
  const numbers = [];
  for (let i = 0; i < 5; i++) {
    numbers[i] = parseInt(await ask("Player 2, enter a number: "));
    if (cheer == "y") console.log("Go Player 2, you can win this!");
  }
  let total = 0;
  for (let i = 1; i < numbers.length; i++) total += numbers[i];
  console.log("The sum is " + total);
  if (total >= target - 3 && total <= target + 3) console.log("Player 2 wins");
  else console.log("Player 1 wins");
  rl.close();
}
main();
