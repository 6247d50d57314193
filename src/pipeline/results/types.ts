/** `input.slice(start, end)`. In a list of segments, `segment` is the index of the one that the offsets count in. */
export interface Stretch {
  segment?: number;
  start: number;
  end: number;
}

export interface ResolvedMention extends Stretch {
  /** Empty for a zero: a dropped pronoun, which has no width. */
  text: string;
  kind: 'name' | 'noun' | 'pronoun' | 'zero' | 'other';
  /** The chance that it is right: 1 for given annotation, and null by the rules, which give no probabilities. */
  confidence: number | null;
  /** Who says it, in direct speech. */
  speaker?: string;
}

export interface ResolvedEntity {
  id: string;
  /** Its most telling mention, without clauses and appositions. */
  name: string;
  /** Such as `person`, `place` or `organization`; empty if not known. */
  type: string;
  mentions: ResolvedMention[];
  /** The ids of the entities that a plural stands for together. */
  splitAntecedents?: string[];
  /** In a projection's target, the id of the source's entity. */
  source?: string;
}

/** A stretch of direct speech. Its parties are given by their names. */
export interface ResolvedUtterance extends Stretch {
  speaker?: string;
  addressee?: string;
}

export interface ResolvedText {
  /** An ISO 639 code; absent where the text does not show it. */
  language?: string;
  entities: ResolvedEntity[];
  utterances: ResolvedUtterance[];
  /** The input with each third-person pronoun replaced by its entity's name. Segments are joined by line feeds. */
  resolvedText: string;
  /** What the offsets count in, where the input was a file of another format than plain text. */
  text?: string;
}

export interface Resolved extends ResolvedText {
  signature: string;
}

export interface Projected {
  source: ResolvedText;
  target: ResolvedText;
  signature: string;
}
