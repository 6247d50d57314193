import type { Node } from '../../document/model.ts';
import { FeatureTable } from '../../learn/linear/numbered.ts';

/** The features that rank a mention's places. Each file declares its own. They name kinds of word, never words. */
export const FEATURES: FeatureTable = new FeatureTable();

/** A run of target words that a mention might become. */
export interface Place {
  first: Node;
  last: Node;
  /** The word is no mention itself: it carries a dropped pronoun, as a verb does its subject. */
  isHost?: boolean;
}

export interface Option extends Place {
  /** Its features, as groups of a `FeatureSink`: options that start or end on the same word share that word's. */
  groups: readonly number[];
}

/** Outward from a mention: -1 at its start, 1 at its end. */
export type Direction = -1 | 1;
