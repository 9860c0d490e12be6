// Takes the place of the package, for a student who did not hand it in.
const { question } = require("../readline-sync");

module.exports = () => {
  const prompt = (ask, fallback) =>
    question(typeof ask === "string" ? ask : (ask?.ask ?? "")) ||
    (typeof fallback === "string" ? fallback : "");
  prompt.hide = prompt;
  return prompt;
};
