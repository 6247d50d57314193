import type { SystemComparison } from './comparison.ts';
import type { PronounTally } from './counts.ts';
import type { PronounItem } from './items.ts';

/** Whether the source stated its coreference, or the built-in resolver found it. */
export type CoreferenceOrigin = 'given' | 'automatic';

/** Scores are percentages of the coreferential pronouns. */
export interface SystemEvaluation extends PronounTally {
  file: string;
  /** Those translated as a pronoun that agrees, as in the paper. */
  accuracy: number;
  /** The same, with those that were dropped and whose verb does not disagree. */
  accuracyWithDrops: number;
  /** By `accuracyWithDrops`, from 1. Equal systems share a rank. */
  rank: number;
  /** Present where references were given. */
  referenceMatch?: { identical: number; withVariants: number };
  /** Counts of the paper's three sources of error; null where the gold data for one was not given. */
  goldErrors?: { wrongHead: number | null; wrongHeadTranslation: number | null; wrongTrainingAlignment: number | null };
  /** In the order of the source, which is the same for every system. */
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
  signature: string;
}
