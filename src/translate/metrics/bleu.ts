import { ngramTotals, ReferenceNgrams } from './ngrams.ts';

/** BLEU's counts are the matches of each length, then the hypothesis's n-grams of each, then the reference's length. */
export const BLEU_ORDER = 4;
export const HYPOTHESIS_LENGTH: number = BLEU_ORDER;
export const REFERENCE_LENGTH: number = 2 * BLEU_ORDER;
export const BLEU_COUNTS: number = REFERENCE_LENGTH + 1;

/** Gives a function that counts a hypothesis against the references. Of their lengths the closest counts, or the shorter. */
export function bleuCounter(...references: (readonly string[])[]): (hypothesis: readonly string[]) => number[] {
  const ids = new Map(references.flat().map((word, position) => [word, position]));
  const encode = (words: readonly string[]): number[] => words.map((word) => ids.get(word) ?? -1);
  const ngrams = new ReferenceNgrams(references.map(encode), BLEU_ORDER);
  const lengths = references.map(({ length }) => length).sort((a, b) => a - b);
  const closest = (length: number): number =>
    lengths.reduce((best, other) => (Math.abs(other - length) < Math.abs(best - length) ? other : best));
  return (words) => [...ngrams.matches(encode(words)), ...ngramTotals(words.length, BLEU_ORDER), closest(words.length)];
}

/** BLEU in percent (Papineni et al. 2002). A length without matches gets a half, the next a quarter, as in mteval. */
export function bleuOf(counts: ArrayLike<number>): number {
  if (!(counts[0] > 0 && counts[REFERENCE_LENGTH - 1] > 0)) return 0;
  let product = 1;
  let smoothing = 1;
  for (let at = 0; at < BLEU_ORDER; at++) {
    if (counts[at] === 0) smoothing /= 2;
    product *= (counts[at] || smoothing) / counts[BLEU_ORDER + at];
  }
  const shortfall = 1 - counts[REFERENCE_LENGTH] / counts[HYPOTHESIS_LENGTH];
  // The fourth root; tuning asks for millions, and two square roots are much quicker than a power.
  return 100 * Math.sqrt(Math.sqrt(product)) * (shortfall < 0 ? Math.exp(shortfall) : 1);
}
