// morra but it looks like a text chat
const readline = require('readline');
const lines = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();

const say = (t) => console.log('🤖 ' + t);
async function ask(t) {
  say(t);
  process.stdout.write('💬 ');
  const l = await lines.next();
  if (l.done) process.exit(0);
  return l.value.trim().toLowerCase();
}
async function pick(t, options) {
  for (;;) {
    const a = await ask(t);
    const hit = a && options.find((o) => o.startsWith(a));
    if (hit) return hit;
    say('huh? try ' + options.join(' or '));
  }
}

(async () => {
  say("heyyy I'm Beep, the computer. let's play morra");
  const mood = await pick('should I be nice or sassy today? (only changes how I talk)', ['nice', 'sassy']);
  const games = [];
  do {
    const side = await pick('u want odds or evens?', ['odds', 'evens']);
    const g = { u: [], b: [], won: 0, extra: 0 };
    let you = 0, beep = 0;
    while (you < 6 && beep < 6) {
      const n = Number(await ask('how many fingers? 1-10'));
      if (!Number.isInteger(n) || n < 1 || n > 10) { say("lol that's not allowed"); continue; }
      const b = Math.ceil((1 - Math.random()) * 10);
      g.u.push(n); g.b.push(b);
      say(`I put up ${b}, that adds to ${n + b}`);
      if (((n + b) % 2 ? 'odds' : 'evens') === side) {
        you += 2; g.won++;
        say('you got me that round. ' + (mood === 'nice' ? 'well played!' : 'how odd. stop that'));
      } else {
        beep += 2;
        say('that round is mine. ' + (mood === 'nice' ? 'you can still have fun tho!' : 'not even sorry'));
      }
      if (n > b) { you++; g.extra++; say('bonus point for u'); }
      else if (b > n) { beep++; say('bonus point for me'); }
      else say('twins! no bonus');
      say(`I have ${beep} points and you have ${you} points`);
    }
    say(you > beep ? 'gg, you won the whole game 🏆' : beep > you ? 'gg, I won the whole game 😎' : 'gg, this game is a tie 🤝');
    say('you threw: ' + g.u.join(' → '));
    say('I threw: ' + g.b.join(' → '));
    games.push(g);
    await ask('rate that game out of 5 stars (or just hit enter)');
    say('noted ⭐');
  } while ((await pick('one more game? yes/no', ['yes', 'no'])) === 'yes');

  say('ok here is our history');
  const odd = (a) => a.filter((x) => x % 2).length;
  games.forEach((g, i) => {
    const r = g.u.length;
    say(`game ${i + 1}: you won ${g.won} rounds and lost ${r - g.won}, with ${g.extra} extra points`);
    say(`   you picked ${odd(g.u)} odd + ${r - odd(g.u)} even, I picked ${odd(g.b)} odd + ${r - odd(g.b)} even`);
  });
  say('byeee');
  process.exit(0);
})();
