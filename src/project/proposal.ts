import type { Mention, Node } from '../document/model.ts';
import type { LossReason, MentionSide, Origin, PlacementReason } from './outcome.ts';

/** One place where a source mention might go. */
export interface ProposedMention {
  nodes: readonly Node[];
  head: Node;
  reason: PlacementReason;
  confidence: number;
  side?: MentionSide;
  /** Of a dropped pronoun: the word that carries it. */
  host?: Node;
  /** Of a dropped pronoun: what it is to that word, such as `nsubj`. */
  relation?: string;
  /** A mention that the target already has, and keeps. */
  kept?: Mention;
}

export interface Offer {
  /** The likeliest first. */
  candidates: readonly ProposedMention[];
  /** Why the mention is lost if there is no candidate. */
  loss: LossReason;
}

export interface Proposal extends Origin, Offer {}
