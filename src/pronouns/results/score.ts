import type { Interval } from '../../score/resampling.ts';
import { groupBy, sum } from '../../support/collections.ts';
import { percentage } from '../../support/percentage.ts';

/** What one pronoun adds to a system's figures. */
export interface Credit {
  /** Names its coreference chain, whose pronouns succeed and fail together. */
  chain: string;
  earned: boolean;
}

const Z_95 = 1.96;

/** With Wilson's interval, at the size that a sample of independent pronouns would need to vary as much (Kish 1965). */
export function scoreFrom(credits: readonly Credit[]): { score: number | null; interval: Interval | null } {
  const { length } = credits;
  if (length === 0) return { score: null, interval: null };
  const earned = credits.filter((credit) => credit.earned).length;
  const share = earned / length;
  const chains = groupBy(credits, ({ chain }) => chain);
  const variance =
    sum(chains.values(), (chain) => sum(chain, (credit) => Number(credit.earned) - share) ** 2) / length ** 2;
  const size = variance > 0 ? Math.min((share * (1 - share)) / variance, length) : chains.size;
  const pull = Z_95 ** 2 / size;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  const score = percentage(earned, length);
  const [low, high] = [centre - reach, centre + reach].map((bound) => 100 * Math.max(0, Math.min(bound, 1)));
  return { score, interval: { low: Math.min(low, score), high: Math.max(high, score) } };
}
