import type { LanguageModelData } from '../lm/model.ts';
import { type PhraseTable, REORDERING_SCORES } from '../phrases/table.ts';

/** Positions in a vector of feature values or of weights. The phrase table's scores come last. */
export const REORDERING = 0;
export const DISTORTION: number = REORDERING + REORDERING_SCORES;
export const LANGUAGE_MODEL: number = DISTORTION + 1;
export const WORD_PENALTY: number = DISTORTION + 2;
export const PHRASE_PENALTY: number = DISTORTION + 3;
export const UNKNOWN_PENALTY: number = DISTORTION + 4;
export const TRANSLATION: number = DISTORTION + 5;

/** The value of `UNKNOWN_PENALTY` for each word that is copied through. */
export const COPY_COST = -100;

/** Moses's weights before tuning. */
export function defaultWeights(phraseScores: number): number[] {
  const weights = new Array<number>(TRANSLATION + phraseScores).fill(0.2).fill(0.3, REORDERING, DISTORTION + 1);
  weights[LANGUAGE_MODEL] = 0.5;
  weights[WORD_PENALTY] = -1;
  weights[UNKNOWN_PENALTY] = 1;
  return weights;
}

/** What the search reads. Threads share it. */
export interface Tables {
  phrases: PhraseTable;
  languageModel: LanguageModelData;
}

export interface SearchSettings {
  /** Hypotheses kept for each number of translated words. */
  stackSize: number;
  /** The longest jump, in source words. */
  distortionLimit: number;
  /** Translations tried for each source phrase; 0 for all. */
  tableLimit: number;
}

export const DEFAULT_SEARCH: SearchSettings = { stackSize: 200, distortionLimit: 6, tableLimit: 20 };

/** Keeps every sum of scores finite. */
export const LARGEST_WEIGHT = 1e9;
