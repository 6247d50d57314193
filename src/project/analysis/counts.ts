import { MENTION_TYPES, type MentionType } from '../../languages/mention-type.ts';
import { type Tally, tallyOf } from '../../score/tally.ts';
import { recordOf } from '../../support/records.ts';

export type Factor = 'alignment' | 'matching' | 'selection';

/** A projected mention is aligned by its making, so alignment is never to blame for a wrong link. */
export interface ErrorCounts {
  missing: Record<Factor, number>;
  wrong: Record<Exclude<Factor, 'alignment'>, number>;
}

export interface RowCounts {
  /** Gold mentions. */
  mentions: number;
  anaphora: Tally;
  /** Its `key` is the number of aligned gold mentions. */
  matching: Tally;
  errors: ErrorCounts;
}

/** Each band's name, with its greatest length in words. */
const LENGTH_LIMITS = {
  zero: 0,
  '1 word': 1,
  '2 words': 2,
  '3-4 words': 4,
  '5-8 words': 8,
  '9+ words': Number.POSITIVE_INFINITY,
};

export type LengthBand = 'zero' | '1 word' | '2 words' | '3-4 words' | '5-8 words' | '9+ words';

const LENGTH_BANDS = Object.keys(LENGTH_LIMITS) as LengthBand[];

export function lengthBand(words: number): LengthBand {
  return LENGTH_BANDS.find((band) => words <= LENGTH_LIMITS[band]) ?? '9+ words';
}

/** Counts of documents add up. */
export interface AnalysisCounts {
  total: RowCounts;
  types: Record<MentionType, RowCounts>;
  lengths: Record<LengthBand, RowCounts>;
}

export function zeroCounts(): AnalysisCounts {
  return { total: zeroRow(), types: recordOf(MENTION_TYPES, zeroRow), lengths: recordOf(LENGTH_BANDS, zeroRow) };
}

function zeroRow(): RowCounts {
  return {
    mentions: 0,
    anaphora: tallyOf(0, 0, 0),
    matching: tallyOf(0, 0, 0),
    errors: { missing: { alignment: 0, matching: 0, selection: 0 }, wrong: { matching: 0, selection: 0 } },
  };
}
