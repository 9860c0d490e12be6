const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(q) {
  process.stdout.write(q);
  const line = await lines.next();
  if (line.done) process.exit(0);
  return line.value.trim();
}

async function main() {
  const games = [];
  console.log("✋ MORRA ✋ may the odds be with u");
  do {
    let side = "";
    while (side != "o" && side != "e") side = (await ask("team odds or team evens? ")).toLowerCase()[0];
    const g = { you: [], bot: [], won: 0, extra: 0 };
    let you = 0, bot = 0;
    while (you < 6 && bot < 6) {
      const f = Number(await ask(`[${6 - you} more to win] fingers 1-10 > `));
      if (!Number.isInteger(f) || f < 1 || f > 10) { console.log("nope 😅"); continue; }
      const b = Math.floor(Math.random() * 10) + 1;
      g.you.push(f);
      g.bot.push(b);
      console.log(`🤖 bot played ${b} (${f} + ${b} = ${f + b})`);
      if (((f + b) % 2 == 1) == (side == "o")) { you += 2; g.won++; console.log("u won the round 🎉"); }
      else { bot += 2; console.log("bot won the round 💀"); }
      if (f > b) { you++; g.extra++; }
      if (b > f) bot++;
      console.log(`you ${"⭐".repeat(you)} ${you} pts | bot ${"⭐".repeat(bot)} ${bot} pts`);
    }
    console.log(you > bot ? "gg, YOU WIN the game 🏆" : bot > you ? "gg, BOT WINS the game" : "gg, its a draw");
    console.log("your fingers: " + g.you.join(" > ") + "\nbot fingers: " + g.bot.join(" > "));
    games.push(g);
    if (/^y/i.test(await ask("wanna see ur badge for this game? y/n "))) {
      console.log(g.won == g.you.length ? "🥇 Never Lost A Round" : "🌱 Future Winner");
    }
  } while (/^y/i.test(await ask("run it back (new game)? y/n ")));
  const odd = (a) => a.filter((x) => x % 2).length;
  const table = {};
  games.forEach((g, i) => {
    const n = g.you.length;
    table["game " + (i + 1)] = { roundsWon: g.won, roundsLost: n - g.won, yourEvens: n - odd(g.you), yourOdds: odd(g.you),
      botEvens: n - odd(g.bot), botOdds: odd(g.bot), extraPoints: g.extra };
  });
  console.table(table);
  await ask("before u go, rate my game 1-5: ");
  console.log("thx!! 💜");
  rl.close();
}
main();
