const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });
let target = 0;
let burns = [];

function askTarget() {
  rl.question('Mission Control (Player 1), choose an orbit from 1-100: ', a => {
    target = parseInt(a);
    if (target >= 1 && target <= 100) askBurn();
    else { console.log('Negative, that is out of range.'); askTarget(); }
  });
}

function askBurn() {
  rl.question('T minus ' + (5 - burns.length) + '. Pilot (Player 2), enter a number: ', a => {
    burns.push(parseInt(a));
    if (burns.length < 5) askBurn();
    else finish();
  });
}

function finish() {
  let sum = 0;
  for (let i = 1; i < burns.length; i++) sum += burns[i];
  console.log('Liftoff! Your numbers add up to ' + sum);
  if (Math.abs(sum - target) <= 3) console.log('Orbit reached. Player 2 wins');
  else console.log('Lost in space. Player 1 wins');
  rl.question('Want to hear a space joke? (y/n) ', a => {
    if (a == 'y') console.log('How do you organise a space party? You planet.');
    rl.close();
  });
}

askTarget();
