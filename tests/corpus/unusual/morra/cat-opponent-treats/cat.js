// morra against my cat (the computer is the cat)
const rl = require('readline').createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(q) {
  process.stdout.write(q);
  const l = await lines.next();
  if (l.done) process.exit(0);
  return l.value.trim();
}
const moods = ['Biscuit has lost interest and is washing a paw.', 'Biscuit thinks you are a bit odd.',
  'Biscuit knocks 3 pens off the desk.', 'Biscuit looks like she has already won.'];

async function main() {
  console.log(' /\\_/\\\n( o.o )  This is Biscuit, the computer cat. She has 10 toe beans.');
  const name = (await ask('What should Biscuit call you? ')) || 'Human';
  const diary = [];
  while (true) {
    let side = '';
    while (side !== 'odds' && side !== 'evens') {
      side = (await ask('Type odds or evens (Biscuit gets the leftovers): ')).toLowerCase();
      if (side === 'odd' || side === 'even') side += 's';
    }
    let me = 0, cat = 0, won = 0, extra = 0;
    const mine = [], hers = [];
    while (me < 6 && cat < 6) {
      const f = Number(await ask('\nFingers please, 1 to 10 (she will not bite again): '));
      if (!Number.isInteger(f) || f < 1 || f > 10) { console.log('Hiss. Not allowed.'); continue; }
      const c = Math.floor(Math.random() * 10) + 1;
      mine.push(f); hers.push(c);
      const kind = (f + c) % 2 ? 'odds' : 'evens';
      console.log(`Biscuit shows ${c} beans. ${f} + ${c} = ${f + c}, one for ${kind}.`);
      if (kind === side) { me += 2; won++; console.log(`${name} takes this round.`); }
      else { cat += 2; console.log('Biscuit takes this round.'); }
      // same number = both are just as close so both get the point
      if (f >= c) { me++; extra++; console.log(`Closeness point for ${name}.`); }
      if (c >= f) { cat++; console.log('Closeness point for Biscuit.'); }
      console.log(`${name} has ${me} points, Biscuit has ${cat} points.`);
      console.log('*' + moods[Math.floor(Math.random() * moods.length)] + '*');
    }
    if (me > cat) console.log(`\n${name} wins the game! Biscuit is a sore loser.`);
    else if (cat > me) console.log('\nBiscuit wins the game! You are still a winner to me.');
    else console.log('\nThe game is a tie! Nap time.');
    mine.forEach((f, i) => console.log(`  #${i + 1}  ${name} ${f} / Biscuit ${hers[i]}`));
    const n = mine.length, e1 = mine.filter(x => x % 2 === 0).length, e2 = hers.filter(x => x % 2 === 0).length;
    diary.push([won, n - won, extra, e1, n - e1, e2, n - e2]);
    if (/^y/i.test(await ask('Give Biscuit a treat for playing? (y/n) '))) console.log('Purrrrr.');
    else console.log('She will remember this.');
    if (!/^y/i.test(await ask('One more game? (y/n) '))) break;
  }
  console.log("\nBiscuit's diary");
  diary.forEach((d, i) => {
    console.log(`Game ${i + 1}: ${name} won ${d[0]} rounds, lost ${d[1]} rounds and got ${d[2]} extra points.`);
    console.log(`  ${name} chose ${d[3]} even and ${d[4]} odd numbers. Biscuit chose ${d[5]} even and ${d[6]} odd numbers.`);
  });
  rl.close();
}
main();
