const rl = require('readline').createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(q) {
  process.stdout.write(q);
  const l = await lines.next();
  if (l.done) process.exit(0);
  return l.value.trim();
}
async function askInt(q) {
  let t = await ask(q);
  while (!/^-?\d+$/.test(t)) t = await ask('Whole numbers only: ');
  return Number(t);
}

async function play() {
  let budget = await askInt('Shopkeeper (Player 1), set the budget from 1 to 100: ');
  while (budget < 1 || budget > 100) budget = await askInt('Out of range. Budget from 1 to 100: ');
  const items = ['bread', 'milk', 'apples', 'rice', 'cake'];
  const prices = [];
  let total = 0;
  for (const item of items) {
    const p = await askInt(`Customer (Player 2), enter a number for the ${item}: `);
    prices.push(p);
    total += p;
  }
  console.log('------ RECEIPT ------');
  items.forEach((item, i) => console.log(item.padEnd(12) + String(prices[i]).padStart(9)));
  console.log('TOTAL'.padEnd(12) + String(total).padStart(9));
  console.log('Budget'.padEnd(12) + String(budget).padStart(9));
  console.log('---------------------');
  if (total >= budget - 3 && total <= budget + 3) console.log('Sorry shopkeeper, Player 2 wins');
  else console.log('Sorry customer, Player 1 wins');
}

async function main() {
  while (true) {
    const c = (await ask('\nCORNER SHOP\n(h) help\n(p) play\n(x) exit\nWhat will it be? ')).toLowerCase();
    if (c === 'h') console.log('Player 2 wins if five prices add up to within 3 of the budget. If not, Player 1 wins.');
    else if (c === 'p') await play();
    else if (c === 'x') break;
  }
  console.log('Come again!');
  rl.close();
}
main();
