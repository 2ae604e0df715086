// SHA-256, as in FIPS 180-4. Browsers withhold `crypto.subtle` on plain HTTP, as on a home network.

const PRIMES = [...Array(312).keys()].filter((n) => n > 1 && [2, 3, 5, 7, 11, 13, 17].every((p) => n === p || n % p));

/** The standard's constants are the first 32 bits after the point of roots of primes. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const INITIAL = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));

/** @type {(word: number, by: number) => number} */
const rotate = (word, by) => (word >>> by) | (word << (32 - by));

/**
 * The hash of a text's UTF-8 bytes, in lower-case hex.
 * @type {(text: string) => string}
 */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const words = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  words.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  let state = INITIAL;
  for (let block = 0; block < padded.length; block += 64) {
    const schedule = Array.from({ length: 16 }, (_, index) => words.getInt32(block + index * 4));
    for (let index = 16; index < 64; index += 1) {
      const [early, late] = [schedule[index - 15], schedule[index - 2]];
      const mixedEarly = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
      const mixedLate = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
      schedule[index] = (schedule[index - 16] + mixedEarly + schedule[index - 7] + mixedLate) | 0;
    }
    const mixed = schedule.reduce(([a, b, c, d, e, f, g, h], word, round) => {
      const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[round] + word;
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }, state);
    state = state.map((word, index) => (word + mixed[index]) | 0);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
