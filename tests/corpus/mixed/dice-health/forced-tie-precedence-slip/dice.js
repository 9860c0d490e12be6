const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(q) {
  process.stdout.write(q);
  const line = await lines.next();
  if (line.done) process.exit(0);
  return line.value.trim();
}

async function play() {
  console.log("Hello friend! Doubles give 4 health, even gives 1, odd takes 2. 10 wins, -10 loses, 7 turns can tie.");
  await ask("Press Enter when you are ready to win...");
  let health = 0;
  for (let turn = 1; turn <= 7; turn++) {
    let die1 = Math.floor(Math.random() * 6) + 1;
    let die2 = Math.floor(Math.random() * 6) + 1;
    if (die1 == die2) health += 4;
    else if (die1 + die2 % 2 == 0) health += 1;
    else health -= 2;
    console.log("Turn " + turn + ": you rolled " + die1 + " and " + die2 + ", health is " + health);
    if (health >= 10) { console.log("You win, amazing!"); break; }
    if (health <= -10) { console.log("You lose, but nice try!"); break; }
    if (turn == 7) { console.log("The game is a tie!"); break; }
    console.log("You would not tie if you stopped now.");
    if ((await ask("Do you want to stop? (y/n) ")) == "y") { console.log("You quit. Have a nice day!"); break; }
  }
  rl.close();
}
play();
