import type { CheckResult } from '../../checks/result.ts';
import type { PronounCounts } from '../../pronouns/results/counts.ts';
import type { EvaluateResult } from '../../pronouns/results/evaluation.ts';
import { checkTables } from '../check-tables.ts';
import { COUNT_LABELS, summaryTables } from '../pronoun-tables.ts';
import type { Table } from '../table.ts';

export interface Chart {
  title: string;
  note?: string;
  /** An interval is drawn as a line across its bar's end. */
  bars: readonly { label: string; value: number; shown: string; interval?: { low: number; high: number } | null }[];
  /** The end of the scale, which charts that stand together share. */
  most: number;
}

/** How a page compares the systems. */
export interface SystemScores {
  explanation: string;
  /** The best first. */
  ranking: Chart;
  /** A sentence on each two neighbours in the ranking. */
  leads: string[];
  tables: Table[];
  counts?: { explanation: string; charts: Chart[] };
  signature: string;
}

/** A lead with a greater p may be chance. */
const SIGNIFICANCE = 0.05;

/** `at` is a system's place in the result, as `first` and `second` are. */
function leadsInWords(
  ranked: readonly { name: string; at: number; value: number | null }[],
  comparisons: readonly { first: number; second: number; p: number }[],
): string[] {
  return ranked.slice(1).flatMap((behind, place) => {
    const ahead = ranked[place];
    const { p } =
      comparisons.find((one) => [one.first, one.second].every((at) => at === ahead.at || at === behind.at)) ?? {};
    if (p === undefined || ahead.value === null) return [];
    if (ahead.value === behind.value) return `${ahead.name} and ${behind.name} are level.`;
    return p < SIGNIFICANCE
      ? `${ahead.name} is better than ${behind.name}: chance hardly explains its lead (p = ${p.toFixed(3)}).`
      : `The lead of ${ahead.name} over ${behind.name} means nothing: it may well be chance (p = ${p.toFixed(3)}).`;
  });
}

function barOf({
  name,
  value,
  interval,
}: { name: string; value: number | null } & Pick<Chart['bars'][0], 'interval'>): Chart['bars'][0] {
  return { label: name, value: value ?? 0, shown: value?.toFixed(2) ?? '–', interval };
}

export function checkScores(result: CheckResult, names: readonly string[]): SystemScores {
  const systems = result.systems.map((system, at) => ({ ...system, name: names[at], at, value: system.rate }));
  const ranked = systems.toSorted((a, b) => a.rate - b.rate);
  const most = Math.max(...systems.flatMap(({ rate, interval }) => [rate, interval.high]));
  return {
    explanation: 'Systems are compared by their findings for 1,000 words of the source. Fewer are better.',
    ranking: { title: 'Findings for 1,000 words', note: 'with the 95% interval', most, bars: ranked.map(barOf) },
    leads: leadsInWords(ranked, result.comparisons),
    tables: checkTables({ ...result, systems }),
    signature: result.signature,
  };
}

export function pronounScores(result: EvaluateResult, names: readonly string[]): SystemScores {
  const systems = result.systems.map((system, at) => ({
    ...system,
    name: names[at],
    text: names[at],
    at,
    value: system.score,
  }));
  const ranked = systems.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const keys = Object.keys(COUNT_LABELS) as (keyof PronounCounts)[];
  const charts = ranked.map(({ name, rank, score, counts }) => ({
    title: name,
    note: rank === null ? undefined : `rank ${rank}, score ${score?.toFixed(2)}`,
    most: counts.pronouns,
    bars: keys.map((key) => ({
      label: COUNT_LABELS[key],
      value: counts[key],
      shown: counts[key].toLocaleString('en-US'),
    })),
  }));
  return {
    explanation:
      'The score is the percentage of the source’s pronouns that are neither likely wrong nor in a faulty line. Systems are ranked by it, here and in the terminal.',
    ranking: { title: 'Score', note: 'with its 95% interval', most: 100, bars: ranked.map(barOf) },
    leads: leadsInWords(
      ranked,
      result.comparisons.map((one) => ({ ...one, p: one.scoreP })),
    ),
    tables: summaryTables({ ...result, systems }),
    counts: {
      explanation:
        'Guillou’s seven counts, from the pronouns of the source down to those that agree. They show what became of the pronouns, and do not rank the systems: a pronoun may rightly be dropped or rephrased.',
      charts,
    },
    signature: result.signature,
  };
}
