// Prove that a random game's draws were fixed before its first move.

import { h } from "../dom.js";

const commitments = new Map();

/** Returns the commitment as this tab first saw it, so that a server cannot swap it later. */
function firstCommitment({ id, chance }) {
  try {
    if (!sessionStorage.getItem(id)) sessionStorage.setItem(id, chance.commitment);
    return sessionStorage.getItem(id);
  } catch {
    // Storage is blocked or full, so the commitment is kept only until the page closes.
    if (!commitments.has(id)) commitments.set(id, chance.commitment);
    return commitments.get(id);
  }
}

/** Returns a note on whether `values`, each from 1 to `faces`, follow from the game's seed. */
export function fairness(state, { values, faces }) {
  if (state.chance.source !== "random") return null;
  const commitment = firstCommitment(state);
  const { seed } = state.chance;
  const draw = (index) => 1 + Number(BigInt(`0x${sha256(`${seed}:${index}`)}`) % BigInt(faces));
  const holds = () => sha256(seed) === commitment && values.every((value, i) => value === draw(i));

  let verdict = "Every draw is already fixed by a sealed seed.";
  if (seed) {
    verdict = holds()
      ? "Fair play: the commitment checks out, and so does every draw."
      : "The seed does not match the commitment or the draws.";
  }
  return h(
    "details",
    {},
    h("summary", {}, verdict),
    h("p", {}, "Commitment, the SHA-256 of the seed: ", h("code", {}, commitment)),
    h("p", {}, "Seed: ", seed ? h("code", {}, seed) : "revealed when the game ends."),
  );
}

// SHA-256 (FIPS 180-4), because crypto.subtle is absent over plain HTTP.

const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const K = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

function compress(hash, block) {
  const w = Array.from({ length: 16 }, (_, t) => block.getInt32(4 * t));
  for (let t = 16; t < 64; t++) {
    const s0 = rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ (w[t - 15] >>> 3);
    const s1 = rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ (w[t - 2] >>> 10);
    w[t] = (w[t - 16] + s0 + w[t - 7] + s1) | 0;
  }
  const mixed = w.reduce(([a, b, c, d, e, f, g, h], word, t) => {
    const t1 =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + K[t] + word;
    const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    return [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
  }, hash);
  return hash.map((word, i) => (word + mixed[i]) | 0);
}

/** The digest of a text's UTF-8 bytes, in hex. */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  padded.set([...bytes, 0x80]);
  new DataView(padded.buffer).setUint32(padded.length - 4, 8 * bytes.length);
  let hash = START;
  for (let at = 0; at < padded.length; at += 64)
    hash = compress(hash, new DataView(padded.buffer, at));
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
