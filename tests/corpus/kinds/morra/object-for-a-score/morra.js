const rl = require("readline").createInterface({ input: process.stdin });
const it = rl[Symbol.asyncIterator]();

async function ask(q) {
  process.stdout.write(q);
  const r = await it.next();
  if (r.done) process.exit(0);
  return r.value.trim().toLowerCase();
}

function split(list) {
  const odd = list.filter((n) => n % 2 === 1).length;
  return (list.length - odd) + " even, " + odd + " odd";
}

(async function () {
  const games = [];
  do {
    const parity = (await ask("Play as odds or evens? ")).startsWith("o") ? 1 : 0;
    const you = { points: 0, wins: 0, extra: 0, hands: [] };
    const bot = { points: 0, wins: 0, extra: 0, hands: [] };
    while (you.points < 6 && bot.points < 6) {
      const a = parseInt(await ask("Fingers from 1 to 10: "));
      if (!(a >= 1 && a <= 10)) { console.log("Invalid input"); continue; }
      const b = 1 + Math.floor(Math.random() * 10);
      you.hands.push(a);
      bot.hands.push(b);
      console.log("Computer shows " + b);
      const w = (a + b) % 2 === parity ? you : bot;
      w.points += 2;
      w.wins++;
      if (a !== b) { const k = a > b ? you : bot; k.points++; k.extra++; }
      console.log(w === you ? "You won the round" : "Computer won the round");
      console.log("Your score: " + you.points);
      console.log("Computer score: " + bot);
    }
    if (you.points === bot.points) console.log("The game is a draw");
    else console.log(you.points > bot.points ? "You won the game" : "Computer won the game");
    console.log("Your hands: " + you.hands.join(" "));
    console.log("Computer hands: " + bot.hands.join(" "));
    games.push([you, bot]);
  } while ((await ask("Play again? (y/n) ")).startsWith("y"));
  games.forEach(function ([you, bot], i) {
    console.log(`Game ${i + 1}: won ${you.wins} rounds, lost ${bot.wins} rounds, ${you.extra} extra points`);
    console.log("You chose " + split(you.hands));
    console.log("Computer chose " + split(bot.hands));
  });
  rl.close();
  process.stdin.destroy();
})();
