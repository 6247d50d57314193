import type { Interval } from '../score/resampling.ts';
import type { CheckName, Finding } from './finding.ts';

export interface CheckedSystem {
  name: string;
  /** Absent for a text that was given as a string. */
  file?: string;
  /** In the order of the text. */
  findings: Finding[];
  /** Findings for 1,000 source words. */
  rate: number;
  /** The 95% confidence interval of `rate`. */
  interval: Interval;
  /** The percentage of the source's words whose sentences have no `coverage` finding; null without that check. */
  coverage: number | null;
}

export interface RateComparison {
  /** Places in `systems`, from 0. */
  first: number;
  second: number;
  /** The second's rate minus the first's. */
  difference: number;
  /** Two-sided, by approximate randomization. */
  p: number;
}

export interface CheckResult {
  systems: CheckedSystem[];
  /** Every two systems. */
  comparisons: RateComparison[];
  /** Those that ran. */
  checks: CheckName[];
  /** Of the translations. */
  language: string;
  /** The probability from which something is a finding. */
  threshold: number;
  sourceWords: number;
  /** Present where a limit was set: whether the open findings keep to it. */
  passed?: boolean;
  signature: string;
}
