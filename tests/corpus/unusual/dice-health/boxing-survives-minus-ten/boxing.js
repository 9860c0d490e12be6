const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });
let health = 0;
let turns = 0;

function turn() {
  const a = Math.floor(Math.random() * 6) + 1;
  const b = Math.floor(Math.random() * 6) + 1;
  turns++;
  if (a === b) health += 4;
  else if ((a + b) % 2 === 0) health += 1;
  else health -= 2;
  console.log(`\nDING! Left die ${a}, right die ${b}`);
  console.log(`Health ${health} | Turns completed ${turns}`);
  if (health >= 10) {
    console.log('Knockout! You win, champ!');
    rl.close();
  } else if (health < -10) {
    console.log('Down for the count. You lose.');
    rl.close();
  } else {
    console.log(turns >= 7 ? 'Stop now and the judges give you a tie.' : 'Stop now and you get no tie.');
    rl.question("Coach: don't throw in the towel kid! Fight one more turn? (y/n) ", ans => {
      if (ans.trim() === 'y') return turn();
      console.log(turns >= 7 ? 'The judges call it a tie.' : 'You quit the fight.');
      rl.close();
    });
  }
}

console.log('DICE BOXING. Health starts at 0. Doubles +4, even sum +1, odd sum -2.');
console.log('Reach 10 to win. Reach -10 and you lose. After 7 turns you may stop with a tie.');
rl.question('Press Enter to ring the bell', turn);
