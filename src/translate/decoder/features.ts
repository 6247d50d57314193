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

/** Round figures from tuning English to Czech news, in the order above. */
const USUAL_WEIGHTS = {
  reordering: [1, 0.3, 1.5, 1, 0.5, 0],
  distortion: 1.5,
  languageModel: 1.4,
  wordPenalty: -2,
  phrasePenalty: 1.5,
  unknownPenalty: 1,
  translation: [0.7, 0.8, 0.7, 0.2, 0.5, 0, 0],
};

/** The weights before tuning. */
export function defaultWeights(phraseScores: number): number[] {
  return Object.values(USUAL_WEIGHTS)
    .flat()
    .slice(0, TRANSLATION + phraseScores);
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
