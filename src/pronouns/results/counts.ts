import { percentage } from '../../support/percentage.ts';
import { recordOf } from '../../support/records.ts';

export type Verdict = 'agrees' | 'disagrees' | 'dropped' | 'other' | 'unknown';

/** The seven rows of Guillou's Table 2. */
export interface PronounCounts {
  /** Third-person personal, possessive and reflexive pronouns of the source. */
  pronouns: number;
  coreferential: number;
  /** The antecedent's translation has a known gender and number. */
  annotated: number;
  /** Aligned with any word of the translation. */
  aligned: number;
  translatedAsPronoun: number;
  /** As a pronoun that can translate the English one. */
  valid: number;
  /** As one that also agrees with the antecedent. */
  agreeing: number;
}

export const VERDICTS: readonly Verdict[] = ['agrees', 'disagrees', 'dropped', 'other', 'unknown'];

/** The first link of the chain from antecedent to pronoun that failed. */
export type FailureCause =
  'noHead' | 'headUnaligned' | 'nounUnknown' | 'pronounUnaligned' | 'rephrased' | 'wrongForm' | 'faultyLine';

export const FAILURE_CAUSES: readonly FailureCause[] = [
  'noHead',
  'headUnaligned',
  'nounUnknown',
  'pronounUnaligned',
  'rephrased',
  'wrongForm',
  'faultyLine',
];

/** Counts that add up over documents. */
export interface PronounTally {
  counts: PronounCounts;
  verdicts: Record<Verdict, number>;
  /** Of the pronouns that neither agree nor are rightly dropped. */
  causes: Record<FailureCause, number>;
}

export function emptyTally(): PronounTally {
  return {
    counts: { pronouns: 0, coreferential: 0, annotated: 0, aligned: 0, translatedAsPronoun: 0, valid: 0, agreeing: 0 },
    verdicts: recordOf(VERDICTS, () => 0),
    causes: recordOf(FAILURE_CAUSES, () => 0),
  };
}

export function isAcceptable(verdict: Verdict): boolean {
  return verdict === 'agrees' || verdict === 'dropped';
}

export function accuraciesOf({ counts, verdicts }: PronounTally): { accuracy: number; accuracyWithDrops: number } {
  return {
    accuracy: percentage(counts.agreeing, counts.coreferential),
    accuracyWithDrops: percentage(counts.agreeing + verdicts.dropped, counts.coreferential),
  };
}
