export const CORRECTIONS_FORMAT = 'antecede-corrections';
export const CORRECTIONS_VERSION = 2;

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

export interface Placing extends Span {
  /** `source:ID`, `source2:ID` and so on, `target:ID` or `new:NAME`. */
  entity: string;
  /** The mention is the dropped subject of the word in `nodes`. */
  zero?: boolean;
}

/**
 * How one thing that a run gave should be: a mention, an entity's type or parts, or a party to some speech.
 * One that says nothing has been taken back.
 */
export interface Correction {
  /** Stays as the same thing is corrected again. */
  id: string;
  /** In ISO 8601. Of two corrections with one id, the later holds. */
  time?: string;
  /** The run's own mention. Alone it is rejected; with `add` it moves. */
  remove?: Span;
  add?: Placing;
  /** The lost mention that `add` places: its entity's name, `#`, and its number in that entity. */
  origin?: string;
  entity?: string;
  type?: string;
  /** The split antecedents of `entity`. */
  parts?: string[];
  /** The first word of an utterance. */
  speech?: Span;
  /** A name, or empty for none. */
  speaker?: string;
  addressee?: string;
  /** Never written: what an earlier step of a version 1 file made of the mention. */
  formerly?: string[];
}

export interface DocumentCorrections {
  /** The document's place in the target, from 1. */
  number: number;
  id: string;
  /** Of the target's words and sentences. */
  checksum: string;
  /** The first mention of each entity that the corrections name, by which another run's entity is found. */
  entities?: Record<string, string>;
  corrections: Correction[];
}

export interface CorrectionsFile {
  format: typeof CORRECTIONS_FORMAT;
  version: number;
  /** The name of the file that they were made for. */
  target: string;
  documents: DocumentCorrections[];
}

/** The ids of a span without those of inner empty nodes, which come and go with the projection. */
export function essentialIds({ nodes }: Pick<Span, 'nodes'>): string[] {
  return nodes.split(' ').filter((id, at, ids) => !id.includes('.') || at === 0 || at === ids.length - 1);
}

export function spanKey(span: Span | undefined): string {
  return span ? `${span.sentence}:${essentialIds(span).join(',')}` : '';
}

export function entitiesNamedBy({ add, entity, parts = [] }: Correction): string[] {
  return [add?.entity ?? [], entity ?? [], parts].flat();
}

export function isTakenBack({ remove, add, entity, speech }: Correction): boolean {
  return !(remove ?? add ?? entity ?? speech);
}
