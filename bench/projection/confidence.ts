import { confidenceOf } from '../../src/document/confidence.ts';
import { mentionsOf } from '../../src/document/coreference.ts';
import type { Document } from '../../src/document/model.ts';
import { type Cell, formatTable } from '../../src/report/table.ts';
import { groupBy, sum } from '../../src/support/collections.ts';
import { keyOf } from './examples.ts';

const BINS = 5;
/** A share of fewer mentions says too little to print. */
const LEAST_MENTIONS = 20;

interface Judged {
  confidence: number;
  isRight: boolean;
}

/** A mention is right if it has a gold mention's exact span, and its entity has another of that gold entity. */
function judged(gold: Document, projected: Document): Judged[] {
  const goldEntityAt = new Map(gold.entities.flatMap((one) => one.mentions.map(({ nodes }) => [keyOf(nodes), one])));
  const goldOf = new Map(mentionsOf(projected).map((mention) => [mention, goldEntityAt.get(keyOf(mention.nodes))]));
  return projected.entities.flatMap(({ mentions }) => {
    const byGold = groupBy(mentions, (mention) => goldOf.get(mention));
    return (mentions.length > 1 ? mentions : []).map((mention) => ({
      confidence: confidenceOf(mention) ?? 0,
      isRight: goldOf.get(mention) !== undefined && byGold.get(goldOf.get(mention))?.length !== 1,
    }));
  });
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
