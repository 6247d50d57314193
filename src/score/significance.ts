import { mapValues } from '../support/records.ts';
import { type MetricName, type ScoreCounts, scoresOf, sumCounts } from './counts.ts';
import { bootstrapTotals, type CountTable, type Interval, intervalOf, randomSplits } from './resampling.ts';

/** Something for the CoNLL score and for the F1 of each metric. */
export type PerFigure<T> = Record<'conll' | MetricName, T>;

export interface Difference {
  /** The second response's figure minus the first's. */
  difference: number;
  /** Absent for a single document. */
  interval?: Interval;
  /** Two-sided, by approximate randomization. */
  p: number;
}

/** Sums in another order differ by rounding, which must not break a tie. */
const ROUNDING = 1e-9;

function figuresOf(counts: ScoreCounts): PerFigure<number> {
  const { conll, metrics } = scoresOf(counts);
  return { conll, ...mapValues(metrics, ({ f1 }) => f1) };
}

function gains(first: ScoreCounts, second: ScoreCounts): PerFigure<number> {
  const before = figuresOf(first);
  return mapValues(figuresOf(second), (figure, name) => figure - before[name]);
}

function intervalsOver(samples: PerFigure<number>[]): PerFigure<Interval> {
  return mapValues(samples[0], (_, name) => intervalOf(samples.map((sample) => sample[name])));
}

export function scoreIntervals(documents: CountTable<ScoreCounts>, samples: number): PerFigure<Interval> {
  return intervalsOver(bootstrapTotals(documents, samples).map(figuresOf));
}

/**
 * Compares two responses to the same documents. The p-value comes from swapping the responses document by
 * document (Noreen 1989), which unlike the bootstrap stays valid when there are few documents.
 */
export function pairedTest(
  first: CountTable<ScoreCounts>,
  second: CountTable<ScoreCounts>,
  samples: number,
): PerFigure<Difference> {
  const [ofFirst, ofSecond] = [bootstrapTotals(first, samples), bootstrapTotals(second, samples)];
  const intervals = intervalsOver(ofFirst.map((counts, sample) => gains(counts, ofSecond[sample])));
  const byChance = Array.from(randomSplits(first.size, samples), ([kept, swapped]) =>
    gains(sumCounts([first.total(kept), second.total(swapped)]), sumCounts([second.total(kept), first.total(swapped)])),
  );
  return mapValues(gains(first.total(), second.total()), (difference, name) => {
    const asLarge = byChance.filter((chance) => Math.abs(chance[name]) >= Math.abs(difference) - ROUNDING).length;
    return { difference, interval: first.size > 1 ? intervals[name] : undefined, p: (asLarge + 1) / (samples + 1) };
  });
}
