import type { FaultyLine } from '../../align/faulty-lines/faults.ts';
import type { SkippedDocument } from '../../corpus/pair/documents.ts';
import type { Interval } from '../../score/resampling.ts';
import type { SystemComparison } from './comparison.ts';
import type { PronounTally } from './counts.ts';
import type { PronounItem } from './items.ts';

/** Whether the source stated its coreference, or the built-in resolver found it. */
export type CoreferenceOrigin = 'given' | 'automatic';

/** Accuracies and matches are percentages of the coreferential pronouns. */
export interface SystemEvaluation extends PronounTally {
  file: string;
  /** Its name, where the file holds several texts. */
  text?: string;
  /** The percentage of all the source's pronouns that are neither likely wrong nor in a faulty line; null without any. */
  score: number | null;
  /** The 95% confidence interval of `score`. */
  interval: Interval | null;
  /** How many items disagree, coreferential or not. */
  flagged: number;
  faultyLines: FaultyLine[];
  /** Those translated as a pronoun that agrees, as in the paper. */
  accuracy: number;
  /** The same, with those that were dropped and whose verb does not disagree. */
  accuracyWithDrops: number;
  /** By `score`, from 1. Equal systems share a rank. */
  rank: number | null;
  /** Present where references were given. */
  referenceMatch?: { identical: number; withVariants: number };
  /** Counts of the paper's three sources of error; null where the gold data for one was not given. */
  goldErrors?: { wrongHead: number | null; wrongHeadTranslation: number | null; wrongTrainingAlignment: number | null };
  /** The coreferential pronouns, which are the same for every system; then any others that it may have got wrong. */
  items: PronounItem[];
}

export interface EvaluateResult {
  /** In the order given. */
  systems: SystemEvaluation[];
  /** Every two systems. */
  comparisons: SystemComparison[];
  coreference: CoreferenceOrigin;
  /** Of the translations. */
  language: string;
  /** The `errorProbability` from which an item disagrees. */
  threshold: number;
  /** The documents that `skipDocuments` left out, if there are any. */
  skipped?: SkippedDocument[];
  signature: string;
}
