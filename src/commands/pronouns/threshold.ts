import { DEFAULT_THRESHOLD } from '../../checks/finding.ts';
import { AntecedeError } from '../../support/errors.ts';

export interface ThresholdOptions {
  /** The `errorProbability` from which a pronoun is flagged. Default: 0.5. */
  threshold?: number;
}

export function thresholdOf({ threshold = DEFAULT_THRESHOLD }: ThresholdOptions): number {
  if (threshold >= 0 && threshold <= 1) return threshold;
  throw new AntecedeError('BAD_CALL', `the threshold ${threshold} is no probability`, {
    hint: 'give a number from 0 to 1, such as 0.5',
  });
}
