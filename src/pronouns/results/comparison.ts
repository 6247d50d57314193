import { DEFAULT_SAMPLES, randomSplits } from '../../score/resampling.ts';
import { increment, sum } from '../../support/collections.ts';
import { percentage } from '../../support/percentage.ts';
import { isAcceptable } from './counts.ts';
import type { PronounItem } from './items.ts';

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
}

/** Two systems that both drop a pronoun differ only if one's verb disagrees. */
export function translatedDifferently(a: PronounItem, b: PronounItem): boolean {
  const formOf = (item: PronounItem): string => (item.translatedAsPronoun ? item.translation.toLowerCase() : '');
  if (formOf(a) !== formOf(b)) return true;
  return formOf(a) === '' && (a.verdict === 'disagrees') !== (b.verdict === 'disagrees');
}

/** Compares every two systems. `chains` names the coreference chain of each item. */
export function compareSystems(
  systems: readonly (readonly PronounItem[])[],
  chains: readonly string[],
): SystemComparison[] {
  return systems.flatMap((a, first) =>
    systems.slice(first + 1).map((b, offset) => {
      const gains = new Map<string, number>();
      for (const [at, chain] of chains.entries()) {
        increment(gains, chain, Number(isAcceptable(b[at].verdict)) - Number(isAcceptable(a[at].verdict)));
      }
      return {
        first,
        second: first + 1 + offset,
        translatedDifferently: percentage(a.filter((item, at) => translatedDifferently(item, b[at])).length, a.length),
        difference: percentage(sum(gains.values(), Number), a.length),
        p: chanceOf([...gains.values()].filter((gain) => gain !== 0)),
      };
    }),
  );
}

/** Pronouns of one chain succeed and fail together, so whole chains are swapped between the systems (Noreen 1989). */
function chanceOf(gains: readonly number[]): number {
  const observed = Math.abs(sum(gains, Number));
  let asLarge = 0;
  for (const [kept, swapped] of randomSplits(gains.length, DEFAULT_SAMPLES)) {
    const byChance = sum(kept, (chain) => gains[chain]) - sum(swapped, (chain) => gains[chain]);
    if (Math.abs(byChance) >= observed) asLarge++;
  }
  return (asLarge + 1) / (DEFAULT_SAMPLES + 1);
}
