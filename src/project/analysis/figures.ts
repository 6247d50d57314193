import type { MentionType } from '../../languages/mention-type.ts';
import { bootstrapTotals, type CountTable, type Interval, intervalOf } from '../../score/resampling.ts';
import { type PrecisionRecall, precisionRecall } from '../../score/tally.ts';
import { percentage } from '../../support/percentage.ts';
import { mapValues } from '../../support/records.ts';
import type { AnalysisCounts, ErrorCounts, LengthBand, RowCounts } from './counts.ts';

/** One row of the paper's Tables 2 and 3. Figures are percentages, and 0 where there is nothing to count. */
export interface AnalysisRow {
  /** Gold mentions. */
  mentions: number;
  /** Projected mentions. */
  projected: number;
  anaphora: PrecisionRecall;
  aligned: number;
  matching: PrecisionRecall;
  selection: PrecisionRecall;
  /** Gold links, projected links, and the gold links that were found. */
  links: { gold: number; projected: number; correct: number };
  errors: ErrorCounts;
  /** 95% bootstrap intervals of `aligned` and of the three F1 scores. */
  intervals?: Record<'anaphora' | 'aligned' | 'matching' | 'selection', Interval>;
}

export interface AnalysisFigures {
  total: AnalysisRow;
  types: Record<MentionType, AnalysisRow>;
  lengths: Record<LengthBand, AnalysisRow>;
}

/** Intervals need `samples` above 0 and at least two documents. */
export function analysisFigures(documents: CountTable<AnalysisCounts>, samples: number): AnalysisFigures {
  const counts = documents.total();
  const resampled = bootstrapTotals(documents, documents.size > 1 ? samples : 0);
  const row = (pick: (all: AnalysisCounts) => RowCounts): AnalysisRow => ({
    ...rowOf(pick(counts)),
    // A resample that drew no mention of the kind says nothing about it.
    ...intervalsOf(
      resampled
        .map(pick)
        .filter(({ mentions }) => mentions > 0)
        .map(rowOf),
    ),
  });
  return {
    total: row(({ total }) => total),
    types: mapValues(counts.types, (_, type) => row(({ types }) => types[type])),
    lengths: mapValues(counts.lengths, (_, band) => row(({ lengths }) => lengths[band])),
  };
}

function rowOf({ mentions, anaphora, matching, errors }: RowCounts): AnalysisRow {
  // The anaphora score without the links that alignment or matching had already lost.
  const selection = {
    ...anaphora,
    key: anaphora.recalled + errors.missing.selection,
    response: anaphora.precise + errors.wrong.selection,
  };
  return {
    mentions,
    projected: matching.response,
    anaphora: precisionRecall(anaphora),
    aligned: percentage(matching.key, mentions),
    matching: precisionRecall(matching),
    selection: precisionRecall(selection),
    links: { gold: anaphora.key, projected: anaphora.response, correct: anaphora.recalled },
    errors,
  };
}

function intervalsOf(samples: AnalysisRow[]): Pick<AnalysisRow, 'intervals'> {
  if (samples.length === 0) return {};
  const over = (figure: (row: AnalysisRow) => number): Interval => intervalOf(samples.map(figure));
  return {
    intervals: {
      anaphora: over(({ anaphora }) => anaphora.f1),
      aligned: over(({ aligned }) => aligned),
      matching: over(({ matching }) => matching.f1),
      selection: over(({ selection }) => selection.f1),
    },
  };
}
