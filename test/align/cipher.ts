import { seededRandom } from '../../src/support/random.ts';

const WORDS = 300;
const spell = (word: number, letters: string) => [...`${word + 100}`].map((digit) => letters[Number(digit)]).join('');

/** Pairs in two made-up languages that share no letter. The translation swaps some neighbours; `links` is the truth. */
export function cipherPairs(count: number, seed: number, length = 10) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const words = Array.from({ length }, () => random(WORDS));
    const order = words.map((_, at) => at);
    for (let at = 0; at + 1 < length; at += 2) if (random(4) === 0) [order[at], order[at + 1]] = [at + 1, at];
    return {
      source: words.map((word) => spell(word, 'abdefghlmn')),
      target: order.map((at) => spell(words[at], 'აბგდევზთიკ')),
      links: order.map((target, source) => ({ source, target })),
    };
  });
}

type Linked = { links: { source: number; target: number }[] };

/** The F-measure of links, from 0 to 1. */
export function agreement(found: Linked[], truth: Linked[]) {
  const keys = (pairs: Linked[]) =>
    pairs.flatMap(({ links }, pair) => links.map(({ source, target }) => `${pair}:${source}-${target}`));
  const right = new Set(keys(truth));
  return (2 * keys(found).filter((key) => right.has(key)).length) / (right.size + keys(found).length);
}
