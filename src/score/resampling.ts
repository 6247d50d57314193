import { AntecedeError } from '../support/errors.ts';
import { seededRandom } from '../support/random.ts';
import { mapValues } from '../support/records.ts';

/** Bounds of a 95% confidence interval. */
export interface Interval {
  low: number;
  high: number;
}

export const DEFAULT_SAMPLES = 1000;
const MOST_SAMPLES = 10_000;
const TAIL = 0.025;
const SEED = 2018;

export function checkSamples(samples: number = 0): void {
  if (Number.isInteger(samples) && samples >= 0 && samples <= MOST_SAMPLES) return;
  const hint = `give { bootstrap } a whole number from 0 to ${MOST_SAMPLES}`;
  throw new AntecedeError('BAD_CALL', `${samples} resamples are not possible`, { hint });
}

/** The counts of each document, packed so that any choice of them sums quickly. `T` is nested records of numbers. */
export class CountTable<T> {
  private readonly rows: Float64Array[] = [];
  private readonly width: number;

  /** `zero` has the shape of all counts, with their keys in the same order. */
  constructor(private readonly zero: T) {
    this.width = leavesOf(zero).length;
  }

  get size(): number {
    return this.rows.length;
  }

  add(counts: T): void {
    this.rows.push(Float64Array.from(leavesOf(counts)));
  }

  /** The sum of the chosen documents, or of all. */
  total(documents: Iterable<number> = this.rows.keys()): T {
    const sums = new Float64Array(this.width);
    for (const document of documents) {
      const row = this.rows[document];
      for (let column = 0; column < sums.length; column++) sums[column] += row[column];
    }
    return withLeaves(this.zero, sums.values()) as T;
  }
}

function leavesOf(counts: unknown, leaves: number[] = []): number[] {
  if (typeof counts === 'number') leaves.push(counts);
  else for (const part of Object.values(counts as object)) leavesOf(part, leaves);
  return leaves;
}

function withLeaves(shape: unknown, leaves: Iterator<number>): unknown {
  if (typeof shape === 'number') return leaves.next().value;
  return mapValues(shape as Record<string, unknown>, (part) => withLeaves(part, leaves));
}

/** The totals of corpora drawn with replacement. Tables of one size get the same draws, so they are paired. */
export function bootstrapTotals<T>(table: CountTable<T>, samples: number): T[] {
  const random = seededRandom(SEED);
  return Array.from({ length: samples }, () => table.total(new Uint32Array(table.size).map(() => random(table.size))));
}

/** The percentile interval. There must be at least one value. */
export function intervalOf(values: readonly number[]): Interval {
  const sorted = Float64Array.from(values).sort();
  const cut = Math.floor(TAIL * sorted.length);
  return { low: sorted[cut], high: sorted[sorted.length - 1 - cut] };
}

/** Splits the documents at random in two, `samples` times. */
export function* randomSplits(documents: number, samples: number): Generator<[number[], number[]]> {
  const random = seededRandom(SEED);
  for (let sample = 0; sample < samples; sample++) {
    const halves: [number[], number[]] = [[], []];
    for (let document = 0; document < documents; document++) halves[random(2)].push(document);
    yield halves;
  }
}
