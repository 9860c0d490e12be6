const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(q) {
  process.stdout.write(q);
  const line = await lines.next();
  if (line.done) process.exit(0);
  return line.value.trim();
}

async function start() {
  var games = [];
  var more = "y";
  while (more == "y") {
    var side = (await ask("Are you odds or evens? ")).toLowerCase();
    var g = { won: 0, lost: 0, extra: 0, me: [0, 0], pc: [0, 0] };
    var myScore = 0, pcScore = 0, rounds = [];
    while (myScore < 6 && pcScore < 6) {
      var me = await ask("How many fingers (1-10)? ");
      var pc = Math.floor(Math.random() * 10) + 1;
      var sum = me + pc;
      console.log("Computer chose " + pc);
      if ((sum % 2 == 1) == (side[0] == "o")) {
        console.log("You win the round");
        myScore += 2;
        g.won++;
      } else {
        console.log("Computer wins the round");
        pcScore += 2;
        g.lost++;
      }
      if (sum - me < sum - pc) { myScore++; g.extra++; }
      else if (sum - pc < sum - me) pcScore++;
      g.me[me % 2]++;
      g.pc[pc % 2]++;
      rounds.push("You: " + me + " Computer: " + pc);
      console.log("Your score is " + myScore + ", computer score is " + pcScore);
    }
    if (myScore > pcScore) console.log("Game over, you win!");
    else if (pcScore > myScore) console.log("Game over, computer wins!");
    else console.log("Game over, draw!");
    console.log("Fingers each round:\n" + rounds.join("\n"));
    games.push(g);
    more = (await ask("Play again (y/n)? ")).toLowerCase();
  }
  for (var i = 1; i <= games.length; i++) {
    console.log("Game " + i + ": rounds won " + games[i].won + ", rounds lost " + games[i].lost + ", extra points " + games[i].extra);
    console.log("You: evens " + games[i].me[0] + " odds " + games[i].me[1]);
    console.log("Computer: evens " + games[i].pc[0] + " odds " + games[i].pc[1]);
  }
  rl.close();
}
start();
