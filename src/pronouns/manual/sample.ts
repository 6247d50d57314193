import { seededRandom, shuffled } from '../../support/random.ts';
import { translatedDifferently } from '../results/comparison.ts';
import type { PronounItem } from '../results/items.ts';

/** A pronoun to be judged in two translations, A and B. */
export interface SampledPronoun {
  sample: 'difference' | 'match';
  a: PronounItem;
  b: PronounItem;
}

export interface SampleSizes {
  /** The most pronouns that the systems translate differently. Default: 50. */
  differences?: number;
  /** The most that they translate alike. Default: 50. */
  matches?: number;
  /** Default: 1. */
  seed?: number;
}

const DEFAULT_SIZE = 50;

/** A random sample of two systems' items, in the order of the text. */
export function samplePronouns(
  a: readonly PronounItem[],
  b: readonly PronounItem[],
  sizes: SampleSizes = {},
): SampledPronoun[] {
  const { differences = DEFAULT_SIZE, matches = DEFAULT_SIZE, seed = 1 } = sizes;
  // The coreferential pronouns come first, and are the same in both.
  const all = a
    .filter(({ coreferential }) => coreferential)
    .map(
      (item, at): SampledPronoun => ({
        sample: translatedDifferently(item, b[at]) ? 'difference' : 'match',
        a: item,
        b: b[at],
      }),
    );
  const mixed = shuffled(all, seededRandom(seed));
  const chosen = new Set([
    ...mixed.filter(({ sample }) => sample === 'difference').slice(0, differences),
    ...mixed.filter(({ sample }) => sample === 'match').slice(0, matches),
  ]);
  return all.filter((pronoun) => chosen.has(pronoun));
}
