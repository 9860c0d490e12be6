const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
const messages = { win: "you win", loose: "you lose", tie: "a tie", quit: "you quit" };

function die() {
  return Math.floor(Math.random() * 6) + 1;
}

async function main() {
  console.log("Roll two dice. Doubles add 4, even sums add 1, odd sums take 2. Win at 10, lose at -10.");
  let health = 0, turns = 0, end = "";
  while (end === "") {
    const a = die(), b = die();
    turns++;
    if (a === b) health += 4;
    else if ((a + b) % 2 === 0) health += 1;
    else health -= 2;
    console.log(`The dice show ${a} and ${b}`);
    console.log(`Your health is ${health} after ${turns} turns`);
    if (health >= 10) end = "win";
    else if (health <= -10) end = "lose";
    else {
      if (turns >= 7) console.log("You may stop now with a tie.");
      process.stdout.write("Continue? (y/n) ");
      const answer = (await lines.next()).value || "n";
      if (answer.trim() !== "y") end = turns >= 7 ? "tie" : "quit";
    }
  }
  console.log("Result: " + messages[end]);
  rl.close();
  process.stdin.destroy();
}
main();
