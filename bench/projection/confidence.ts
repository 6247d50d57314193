import { confidenceOf } from '../../src/document/confidence.ts';
import type { Document } from '../../src/document/model.ts';
import { type Cell, formatTable } from '../../src/report/table.ts';
import { groupBy, sum } from '../../src/support/collections.ts';
import { GoldIndex } from './gold-index.ts';

const BINS = 5;
/** A share of fewer mentions says too little to print. */
const LEAST_MENTIONS = 20;

interface Judged {
  confidence: number;
  isRight: boolean;
}

function judged(gold: Document, { entities }: Document): Judged[] {
  const index = new GoldIndex(gold);
  return entities
    .flatMap(({ mentions }) => index.judge(mentions))
    .map(([mention, isRight]) => ({ confidence: confidenceOf(mention) ?? 0, isRight }));
}

/** For each set, how many mentions are right at each level of confidence, and the expected calibration error. */
export function printCalibration<Pair>(
  title: string,
  sets: ReadonlyMap<string, Pair[]>,
  project: (pair: Pair) => { gold: Document; projected: Document },
): void {
  const percentRight = (some: readonly Judged[]): number => (100 * sum(some, ({ isRight }) => +isRight)) / some.length;
  const rows = [...sets].map(([name, pairs]): Cell[] => {
    const all = pairs.map(project).flatMap(({ gold, projected }) => judged(gold, projected));
    const bins = groupBy(all, ({ confidence }) => Math.min(BINS - 1, Math.floor(confidence * BINS)));
    const error = sum(bins.values(), (bin) => Math.abs(sum(bin, ({ confidence, isRight }) => confidence - +isRight)));
    const cells = Array.from({ length: BINS }, (_, bin) => bins.get(bin) ?? []);
    const shares = cells.map((bin) => (bin.length < LEAST_MENTIONS ? null : percentRight(bin)));
    return [name, ...shares, percentRight(all), (100 * error) / all.length];
  });
  const levels = Array.from({ length: BINS }, (_, bin) => `${bin / BINS}–${(bin + 1) / BINS}`);
  const header = ['Confidence', ...levels, 'All', 'Calibration error'];
  console.log(formatTable({ title: `${title}: mentions that are right, %`, header, rows }, 'markdown'));
}
