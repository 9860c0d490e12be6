const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(q) {
  process.stdout.write(q);
  const line = await lines.next();
  if (line.done) process.exit(0);
  return line.value.trim();
}

async function main() {
  console.log("LUCKY'S DICE LOUNGE - where everybody's a winner (not really)");
  console.log("Health starts at 0. Doubles +4, even +1, odd -2. Win at 10, lose at -10, tie if you stop after 7+ turns.");
  let colour = "white";
  while (true) {
    const m = await ask("1) Play\n2) Choose dice colour\nSelect: ");
    if (m == "1") break;
    if (m == "2") colour = await ask("What colour? ");
  }
  let health = 0, turns = 0, best = 0;
  while (true) {
    const a = 1 + Math.floor(Math.random() * 6), b = 1 + Math.floor(Math.random() * 6);
    health += a == b ? 4 : (a + b) % 2 ? -2 : 1;
    turns++;
    best = Math.max(best, health);
    console.log(`Lucky throws the ${colour} dice: ${a}, ${b}${a + b == 2 ? " - snake eyes!" : ""}`);
    console.log(`Turns done: ${turns}   Health: ${health}   (personal best ${best})`);
    if (health >= 10) { console.log("You win! The house weeps."); break; }
    if (health <= -10) { console.log("You lose! Come back soon."); break; }
    console.log(turns >= 7 ? "Walk away now and it's a tie." : "Walk away now and you don't get a tie.");
    if ((await ask("Winners never quit, pal. Roll again? (y/n) ")) == "n") {
      console.log(turns >= 7 ? "We'll call it a tie." : "You quit. No hard feelings.");
      break;
    }
  }
  rl.close();
}
main();
