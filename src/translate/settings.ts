import { AntecedeError } from '../support/errors.ts';
import type { SearchSettings } from './decoder/features.ts';

export interface SearchOptions {
  /** Hypotheses kept for each number of translated words. Default: the model's, at first 200. */
  stackSize?: number;
  /** The longest jump, in source words; -1 for no limit. Default: the model's, at first 6. */
  distortionLimit?: number;
  /** Translations tried for each source phrase, 0 for all. Default: the model's, at first 20. */
  tableLimit?: number;
}

export const TRAINING_DEFAULTS = {
  order: 3,
  maxPhraseLength: 5,
  maxSentenceLength: 80,
  symmetrize: 'grow-diag-final-and',
  tuningRounds: 6,
  seed: 1,
} as const;

/** The least and the greatest value of each whole-number option. */
export const RANGES = {
  stackSize: [1, 100_000],
  distortionLimit: [-1, 30],
  tableLimit: [0, 1_000_000],
  nbest: [1, 10_000],
  order: [2, 5],
  /** The links inside a phrase pair are the bits of two integers. */
  maxPhraseLength: [1, 8],
  maxSentenceLength: [1, 1000],
  tuningRounds: [1, 100],
  seed: [0, 2_147_483_647],
  threads: [1, 256],
} as const;

/** As in Moses. */
export const NO_DISTORTION_LIMIT: number = RANGES.distortionLimit[0];
/** The translated words after the first gap are the bits of one small integer. */
export const LONGEST_JUMP: number = RANGES.distortionLimit[1];

export function checkRanges(options: Partial<Record<keyof typeof RANGES, number>>): void {
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const value = options[name as keyof typeof RANGES];
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) continue;
    throw new AntecedeError('BAD_CALL', `${name} cannot be ${value}`, {
      hint: `give a whole number from ${least} to ${most}`,
    });
  }
}

export function searchWith(search: SearchSettings, options: SearchOptions): SearchSettings {
  const {
    stackSize = search.stackSize,
    distortionLimit = search.distortionLimit,
    tableLimit = search.tableLimit,
  } = options;
  return { stackSize, distortionLimit, tableLimit };
}
