const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
const nums = [];
process.stdout.write("Player 1, enter a number: ");
rl.on("line", function (text) {
  if (nums.length >= 6) return;
  nums.push(parseInt(text));
  if (nums.length < 6) {
    process.stdout.write("Player 2, enter a number: ");
    return;
  }
  let total = 0;
  for (let i = 1; i < 6; i++) total += nums[i];
  const w = Math.abs(total - nums[0]) <= 3 ? 2 : 1;
  console.log("Will Player 1 win? Will Player 2 win? Drumroll...");
  console.log("Player " + w + " wins");
  console.log("Let's hope Player " + (3 - w) + " wins next time!");
  rl.close();
  process.stdin.destroy();
});
