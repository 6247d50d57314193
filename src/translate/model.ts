import {
  DISTORTION,
  LANGUAGE_MODEL,
  PHRASE_PENALTY,
  REORDERING,
  type SearchSettings,
  TRANSLATION,
  UNKNOWN_PENALTY,
  WORD_PENALTY,
} from './decoder/features.ts';
import type { LanguageModelData } from './lm/model.ts';
import type { PhraseTable } from './phrases/table.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What differs between the Baseline and the Annotated system. */
export interface System {
  vocabulary: Vocabulary;
  phrases: PhraseTable;
}

export interface TargetSide {
  vocabulary: Vocabulary;
  /** The usual spelling of each word inside a sentence; empty where it is not known or is in lower case. */
  casing: readonly string[];
  languageModel: LanguageModelData;
}

/** Features that share a name: the positions from `start` up to `end` of the weights. */
export interface FeatureGroup {
  name: string;
  start: number;
  end: number;
}

export interface TextSettings {
  sourceLanguage?: string;
  targetLanguage?: string;
  /** Words are taken and given as they are, with spaces between. */
  tokenized: boolean;
}

export interface Model extends TextSettings {
  baseline: System;
  /** Trained on source text whose pronouns carry gender and number. */
  annotated?: System;
  target: TargetSide;
  weights: readonly number[];
  /** In the order of Moses's n-best lists. */
  groups: readonly FeatureGroup[];
  search: SearchSettings;
}

/** The features under the names that Moses's training gives them. */
export function standardGroups(weightCount: number): FeatureGroup[] {
  const single = (name: string, start: number): FeatureGroup => ({ name, start, end: start + 1 });
  return [
    { name: 'LexicalReordering0', start: REORDERING, end: DISTORTION },
    single('Distortion0', DISTORTION),
    single('LM0', LANGUAGE_MODEL),
    single('WordPenalty0', WORD_PENALTY),
    single('PhrasePenalty0', PHRASE_PENALTY),
    { name: 'TranslationModel0', start: TRANSLATION, end: weightCount },
    single('UnknownWordPenalty0', UNKNOWN_PENALTY),
  ];
}

export function byGroup(groups: readonly FeatureGroup[], values: readonly number[]): Record<string, number[]> {
  return Object.fromEntries(groups.map(({ name, start, end }) => [name, values.slice(start, end)]));
}
