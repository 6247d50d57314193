import type { DocumentPair } from '../document/alignment.ts';

/** The words of a sentence and of its translation, as written. Either side may be empty. */
export interface SentencePair {
  source: readonly string[];
  target: readonly string[];
}

/** Word positions count from 0. */
export interface WordLink {
  source: number;
  target: number;
  probability: number;
}

export interface WordAlignment {
  /** Sorted by source, then target. */
  links: WordLink[];
  /** Links with a probability of at least 0.02 that were not chosen. */
  alternatives: WordLink[];
}

export interface Aligner {
  /** The settings that change its links, for a result's signature. */
  readonly description: string;
  /** One alignment for each pair, which does not depend on the other pairs of the call. */
  align(pairs: readonly SentencePair[]): Promise<WordAlignment[]>;
  /** Offered by an aligner that reads each word in its document: one alignment for each bead. */
  alignDocuments?(pair: DocumentPair): Promise<WordAlignment[]>;
  /** Ends its threads. */
  close(): Promise<void>;
}
