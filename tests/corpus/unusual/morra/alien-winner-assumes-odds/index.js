const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });
const it = rl[Symbol.asyncIterator]();
async function input(text) {
  process.stdout.write(text);
  const r = await it.next();
  if (r.done) process.exit();
  return r.value.trim().toLowerCase();
}

let fingerLog = [];
let missions = [];

async function game() {
  let side;
  do { side = await input('Earthling, are you Odds or Evens? (o/e): '); } while (side != 'o' && side != 'e');
  let other = side == 'o' ? 'e' : 'o';
  let pts = { o: 0, e: 0 };
  let m = { won: 0, lost: 0, extra: 0, even: 0, odd: 0, zEven: 0, zOdd: 0 };
  while (pts.o < 6 && pts.e < 6) {
    let f = parseInt(await input('Transmit your fingers (1-10): '));
    if (!(f >= 1 && f <= 10)) { console.log('Signal invalid.'); continue; }
    let z = 1 + Math.floor(Math.random() * 10);
    fingerLog.push([f, z]);
    console.log('Zorg the computer raises ' + z + ' tentacles. Sum: ' + (f + z));
    let w = (f + z) % 2 == 0 ? 'e' : 'o';
    pts[w] += 2;
    if (w == side) { m.won++; console.log('You win the round.'); }
    else { m.lost++; console.log('Zorg wins the round.'); }
    if (f > z) { pts[side]++; m.extra++; console.log('Extra point for you.'); }
    if (z > f) { pts[other]++; console.log('Extra point for Zorg.'); }
    if (f % 2 == 0) m.even++; else m.odd++;
    if (z % 2 == 0) m.zEven++; else m.zOdd++;
    console.log('You: ' + pts[side] + ' points, Zorg: ' + pts[other] + ' points\n');
  }
  if (pts.o > pts.e) console.log('You win the game! Earth is saved.');
  else if (pts.e > pts.o) console.log('Zorg wins the game! Earth is lost.');
  else console.log('The game is a draw. Zorg gets the moon.');
  console.log('Fingers shown in this game:');
  for (let i = 0; i < fingerLog.length; i++)
    console.log('Round ' + (i + 1) + ': you ' + fingerLog[i][0] + ', Zorg ' + fingerLog[i][1]);
  missions.push(m);
}

(async () => {
  console.log('=== MORRA FROM OUTER SPACE ===');
  let c;
  do {
    await game();
    do {
      c = await input('\n[1] Play again  [2] Space fact  [3] Quit\nCommand: ');
      if (c == '2') console.log('Mars has 2 moons.');
    } while (c != '1' && c != '3');
  } while (c == '1');
  missions.forEach((m, i) => console.log(`Game ${i + 1}: rounds won ${m.won}, rounds lost ${m.lost}, extra points ${m.extra}, your evens ${m.even}, your odds ${m.odd}, Zorg evens ${m.zEven}, Zorg odds ${m.zOdd}`));
  rl.close();
})();
