const rl = require("readline").createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
async function ask(q) {
  process.stdout.write(q);
  const line = await lines.next();
  if (line.done) process.exit(0);
  return line.value.trim();
}

async function main() {
  console.log("Player 1 is the Hider, Player 2 is the Seeker. Get within 3 and the Seeker wins.");
  let done = "n";
  while (done == "n") {
    let secret;
    do {
      secret = Number(await ask("Hider (Player 1), enter a number from 1-100: "));
    } while (!(secret >= 1 && secret <= 100));
    const nums = [];
    while (nums.length < 5) {
      nums.push(Number(await ask(`Seeker (Player 2), enter a number (${5 - nums.length} left): `)));
      if (nums.length == 3 && (await ask("Want a recap of your numbers so far? (y/n) ")) == "y") {
        console.log("So far: " + nums.join(", "));
      }
    }
    const sum = nums.reduce((a, b) => a + b);
    console.log(nums.join(" + ") + " = " + sum);
    if (Math.abs(sum - secret) <= 3) console.log("Found it! The Seeker (Player 2) wins.");
    else console.log("Still hidden! The Hider (Player 1) wins.");
    done = await ask("Are you finished playing? (y/n) ");
  }
  rl.close();
}
main();
