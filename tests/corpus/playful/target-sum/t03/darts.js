const rl = require("node:readline").createInterface({ input: process.stdin });
const feed = rl[Symbol.asyncIterator]();

async function int(label) {
  while (true) {
    process.stdout.write(label);
    const { value, done } = await feed.next();
    if (done) process.exit();
    if (/^[-+]?\d+$/.test(value.trim())) return parseInt(value, 10);
    console.log("Digits please.");
  }
}

async function main() {
  let icon = "🎯";
  console.log("╔══════════════╗\n║  SUM DARTS   ║\n╚══════════════╝");
  while (true) {
    console.log("1. How to win\n2. Start match\n3. Switch theme\n0. Quit");
    const m = await int("Menu choice: ");
    if (m === 0) return;
    if (m === 2) break;
    if (m === 1) console.log("Five numbers must add up to the target, give or take 3. There is never a tie.");
    else if (m === 3) { icon = icon === "🎯" ? "🏹" : "🎯"; console.log("Theme is now " + icon); }
    else console.log("That isn't on the menu.");
  }
  let target = await int(`${icon} P1, set the target (1-100): `);
  while (target < 1 || target > 100) {
    console.log("Off the board, try again.");
    target = await int(`${icon} P1, set the target (1-100): `);
  }
  const darts = [];
  while (darts.length < 5) darts.push(await int(`${icon} P2, number ${darts.length + 1} of 5: `));
  const sum = darts.reduce((a, b) => a + b);
  const gap = Math.abs(sum - target);
  console.log(`\nTarget ${target} · Sum ${sum} · Off by ${gap}`);
  console.log(`Biggest dart ${Math.max(...darts)} · Average ${(sum / 5).toFixed(1)}`);
  console.log(gap <= 3 ? "Player 2 beats Player 1! 🎉" : "Player 1 beats Player 2! 🎉");
}

main().then(() => rl.close());
