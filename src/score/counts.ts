import { recordOf } from '../support/records.ts';
import type { Matching } from './matching.ts';
import { anaphora } from './metrics/anaphora.ts';
import { bcub } from './metrics/bcub.ts';
import { blanc, blancLinks, blancNonLinks } from './metrics/blanc.ts';
import { ceafe, ceafm } from './metrics/ceaf.ts';
import { lea } from './metrics/lea.ts';
import { mor } from './metrics/mor.ts';
import { muc } from './metrics/muc.ts';
import { zero } from './metrics/zero.ts';
import { overlapsOf } from './overlaps.ts';
import { addTallies, type PrecisionRecall, precisionRecall, type Tally, tallyOf } from './tally.ts';

export const TALLY_NAMES = [
  'muc',
  'bcub',
  'ceafe',
  'ceafm',
  'blancLinks',
  'blancNonLinks',
  'lea',
  'mor',
  'zero',
  'anaphora',
] as const;

/** What the metrics are computed from. Counts of documents and of shards add up. */
export type ScoreCounts = Record<(typeof TALLY_NAMES)[number], Tally>;

export type MetricName = 'muc' | 'bcub' | 'ceafe' | 'ceafm' | 'blanc' | 'lea' | 'mor' | 'zero' | 'anaphora';

export interface Scores {
  /** The mean F1 of muc, bcub and ceafe. */
  conll: number;
  metrics: Record<MetricName, PrecisionRecall>;
}

export function countsOf(matching: Matching): ScoreCounts {
  const overlaps = overlapsOf(matching);
  return {
    muc: muc(overlaps),
    bcub: bcub(overlaps),
    ceafe: ceafe(overlaps),
    ceafm: ceafm(overlaps),
    blancLinks: blancLinks(overlaps),
    blancNonLinks: blancNonLinks(overlaps),
    lea: lea(overlaps),
    mor: mor(matching),
    zero: zero(matching),
    anaphora: anaphora(matching),
  };
}

export function sumCounts(parts: readonly ScoreCounts[]): ScoreCounts {
  return recordOf(TALLY_NAMES, (name) =>
    parts.reduce((total, part) => addTallies(total, part[name]), tallyOf(0, 0, 0)),
  );
}

export function scoresOf(counts: ScoreCounts): Scores {
  const metrics = {
    muc: precisionRecall(counts.muc),
    bcub: precisionRecall(counts.bcub),
    ceafe: precisionRecall(counts.ceafe),
    ceafm: precisionRecall(counts.ceafm),
    blanc: blanc(counts.blancLinks, counts.blancNonLinks),
    lea: precisionRecall(counts.lea),
    mor: precisionRecall(counts.mor),
    zero: precisionRecall(counts.zero),
    anaphora: precisionRecall(counts.anaphora),
  };
  return { conll: (metrics.muc.f1 + metrics.bcub.f1 + metrics.ceafe.f1) / 3, metrics };
}
