import type { DocumentPair } from '../document/alignment.ts';
import type { Document, Entity, Mention } from '../document/model.ts';

export type PlacementReason =
  | 'aligned'
  | 'recovered'
  | 'zero-paired'
  | 'zero-created'
  | 'zero-spelled-out'
  | 'hosted'
  | 'target-resolved'
  | 'corrected';

/** Whose word a mention stands on: the source's annotation, the target's own resolver, or both. */
export type MentionSide = 'source' | 'both' | 'target';

export type LossReason =
  | 'untranslated'
  | 'unaligned'
  | 'no-pronoun'
  | 'dropped-subject'
  | 'zero-unpaired'
  | 'shared-head'
  | 'same-span'
  | 'crossing'
  | 'outvoted'
  | 'overruled'
  | 'low-confidence'
  | 'rejected';

export const REASON_TEXTS: Readonly<Record<PlacementReason | LossReason, string>> = {
  aligned: 'placed on its aligned words',
  recovered: 'unaligned, but found from its context',
  'zero-paired': 'a zero, paired with an empty node of the target',
  'zero-created': 'a dropped pronoun, which became a new empty node',
  'zero-spelled-out': 'a zero that the target spells out',
  hosted: 'a dropped pronoun, placed on the word that carries it',
  'target-resolved': "found by the target's resolver",
  corrected: 'placed by a correction',
  untranslated: 'the sentence has no translation',
  unaligned: 'no aligned word',
  'no-pronoun': 'a pronoun with no pronoun to match',
  'dropped-subject': 'a dropped subject, and no empty node to stand for it',
  'zero-unpaired': 'a zero with no counterpart',
  'shared-head': 'shares its head with another mention',
  'same-span': 'falls on the words of another mention',
  crossing: 'crosses another mention',
  outvoted: 'not supported by most sources',
  overruled: 'too doubtful, by what both texts show',
  'low-confidence': 'below { minConfidence }',
  rejected: 'rejected by a correction',
};

/** A mention of one of the sources. */
export interface Origin {
  /** Which source, as an index of `Projection.pairs`. */
  source: number;
  entity: Entity;
  mention: Mention;
}

export interface Placed extends Origin {
  reason: PlacementReason;
  /** Mentions of the projected document. Only the methods that interlink counterparts give more than one. */
  counterparts: readonly Mention[];
  /** From 0 to 1. */
  confidence: number;
  /** Absent where the target was not resolved, so that the source alone speaks. */
  side?: MentionSide;
  /** Of each counterpart, where they differ: a relative pronoun that only the translation has follows its mention. */
  placements?: readonly Placement[];
}

export type Placement = Pick<Placed, 'reason' | 'confidence' | 'side'>;

export function placementOf(outcome: Placed, counterpart: Mention): Placement {
  return outcome.placements?.[outcome.counterparts.indexOf(counterpart)] ?? outcome;
}

/** A mention that no source gave: its reason is `target-resolved`, and its side `target`. */
export interface Added {
  mention: Mention;
  confidence: number;
}

export interface Lost extends Origin {
  reason: LossReason;
}

export type Outcome = Placed | Lost;

export function isPlaced(outcome: Outcome): outcome is Placed {
  return 'counterparts' in outcome;
}

/** What a method makes of a document. */
export interface Projected {
  /** The target with its new annotation. It shares its nodes with the target that was given. */
  target: Document;
  /** One for each mention of each source. */
  outcomes: Outcome[];
  /** Only where a source was itself resolved. */
  added?: readonly Added[];
}

export interface Projection extends Projected {
  /** The pairs as the method saw them: sources with heads, empty nodes linked, the target unannotated. */
  pairs: readonly DocumentPair[];
}
