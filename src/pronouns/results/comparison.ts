import { DEFAULT_SAMPLES, randomSplits } from '../../score/resampling.ts';
import { increment, sum } from '../../support/collections.ts';
import { percentage } from '../../support/percentage.ts';
import type { PronounItem } from './items.ts';
import type { Credit } from './score.ts';

/** Two systems' translations of the same pronouns. */
export interface SystemComparison {
  /** Places in `systems`, from 0. */
  first: number;
  second: number;
  /** The percentage of coreferential pronouns that the two translate differently. */
  translatedDifferently: number;
  /** The second's `accuracyWithDrops` minus the first's. */
  difference: number;
  /** Two-sided, by approximate randomization over coreference chains. */
  p: number;
  /** The same two for `score`. */
  scoreDifference: number;
  scoreP: number;
}

/** Two systems that both drop a pronoun differ only if one's verb disagrees. */
export function translatedDifferently(a: PronounItem, b: PronounItem): boolean {
  const formOf = (item: PronounItem): string => (item.translatedAsPronoun ? item.translation.toLowerCase() : '');
  if (formOf(a) !== formOf(b)) return true;
  return formOf(a) === '' && (a.verdict === 'disagrees') !== (b.verdict === 'disagrees');
}

/** One system's results, in the order of the source. */
export interface Compared {
  /** Of the coreferential pronouns. */
  items: readonly PronounItem[];
  /** For each of those: whether it agrees or is dropped. */
  accepted: readonly Credit[];
  /** For every pronoun. */
  credits: readonly Credit[];
}

export function compareSystems(systems: readonly Compared[]): SystemComparison[] {
  return systems.flatMap((a, first) =>
    systems.slice(first + 1).map((b, offset) => {
      const different = a.items.filter((item, at) => translatedDifferently(item, b.items[at]));
      const { difference: scoreDifference, p: scoreP } = gainOf(a.credits, b.credits);
      return {
        first,
        second: first + 1 + offset,
        translatedDifferently: percentage(different.length, a.items.length),
        ...gainOf(a.accepted, b.accepted),
        scoreDifference,
        scoreP,
      };
    }),
  );
}

function gainOf(first: readonly Credit[], second: readonly Credit[]): { difference: number; p: number } {
  const gains = new Map<string, number>();
  for (const [at, { chain, earned }] of first.entries())
    increment(gains, chain, Number(second[at].earned) - Number(earned));
  return {
    difference: percentage(sum(gains.values(), Number), first.length),
    p: chanceOf([...gains.values()].filter((gain) => gain !== 0)),
  };
}

/** Pronouns of one chain succeed and fail together, so whole chains are swapped between the systems (Noreen 1989). */
export function chanceOf(gains: readonly number[]): number {
  const observed = Math.abs(sum(gains, Number));
  let asLarge = 0;
  for (const [kept, swapped] of randomSplits(gains.length, DEFAULT_SAMPLES)) {
    const byChance = sum(kept, (chain) => gains[chain]) - sum(swapped, (chain) => gains[chain]);
    if (Math.abs(byChance) >= observed) asLarge++;
  }
  return (asLarge + 1) / (DEFAULT_SAMPLES + 1);
}
