const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(q) {
  process.stdout.write(q);
  const line = await lines.next();
  if (line.done) process.exit(0);
  return line.value.trim();
}

async function duel() {
  let pick = "";
  while (pick != "1") {
    pick = await ask("THE WIZARD'S TOWER\n1) Begin the duel\n2) Hear the legend\n> ");
    if (pick == "2") console.log("Long ago Odds and Evens went to war. No hero has ever won against the Wizard.");
  }
  let victories = 0, defeats = 0;
  do {
    const side = (await ask("Do you fight for Odds or Evens? ")).toLowerCase();
    let hero = 0, wizard = 0;
    // 3 rounds x 2 points = 6 points
    for (let round = 1; round <= 3; round++) {
      const h = parseInt(await ask("Hero, raise your fingers (1-10): "));
      const w = Math.ceil(Math.random() * 10);
      console.log("The Wizard raises " + w + " fingers.");
      if ((h + w) % 2 == (side[0] == "o" ? 1 : 0)) {
        hero += 2;
        console.log("The Hero wins the round!");
      } else {
        wizard += 2;
        console.log("The Wizard wins the round!");
      }
      if (h > w) hero++;
      if (w > h) wizard++;
      console.log(`Hero: ${hero} points. Wizard: ${wizard} points.`);
    }
    if (hero > wizard) { victories++; console.log("The Hero wins the game."); }
    else if (wizard > hero) { defeats++; console.log("The Wizard wins the game."); }
    else console.log("The game ends in a draw.");
    // TODO finger history
  } while ((await ask("Duel again? (y/n) ")).toLowerCase()[0] == "y");
  console.log(`Games won: ${victories}. Games lost: ${defeats}. Farewell.`);
  rl.close();
}
duel();
