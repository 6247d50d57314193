export const CORRECTIONS_FORMAT = 'antecede-corrections';
export const CORRECTIONS_VERSION = 1;

/** Starts the name of an entity that a correction creates. */
export const NEW_ENTITY = 'new:';

/** Nodes of the target. */
export interface Span {
  /** In its document, from 1. */
  sentence: number;
  /** CoNLL-U ids, with spaces between them. */
  nodes: string;
  /** For people who read the file. */
  text?: string;
}

/** `remove` alone rejects a mention, `add` alone adds one, and the two together move one. */
export interface Correction {
  remove?: Span;
  /** `entity` is `source:ID`, `source2:ID` and so on, `target:ID` or `new:N`. */
  add?: Span & { entity: string };
  /** The lost mention that `add` places: its entity's name, `#`, and its number in that entity. */
  origin?: string;
}

export interface DocumentCorrections {
  /** The document's place in the target, from 1. */
  number: number;
  id: string;
  /** Of the target's words. */
  checksum: string;
  /** The first mention of each entity that the corrections name, which shows if a name has passed to another. */
  entities?: Record<string, string>;
  /** In the order in which they apply. */
  corrections: Correction[];
}

export interface CorrectionsFile {
  format: typeof CORRECTIONS_FORMAT;
  version: typeof CORRECTIONS_VERSION;
  /** The name of the file that they were made for. */
  target: string;
  documents: DocumentCorrections[];
}
