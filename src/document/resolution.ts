import type { Mention, Node } from './model.ts';

/** What a resolver thinks of a word as the head of a mention. */
export interface MentionCandidate {
  /** Its likeliest span. This very object stands in the document's entities, if the candidate was kept. */
  mention: Mention;
  /** The probability that the word heads a mention. */
  confidence: number;
  /** The likely spans, by the `ord` of their first and last words, the likeliest first. */
  spans: readonly { first: number; last: number; probability: number }[];
  /** Earlier mentions, the likeliest first. What the probabilities lack of 1 is the chance that it has no antecedent. */
  antecedents: readonly { candidate: MentionCandidate; probability: number }[];
}

/** The doubts behind a resolver's entities, for the stages after it. */
export interface Resolution {
  resolver: 'learned' | 'rules';
  /** By head, in the order of the text. It holds doubtful mentions and singletons too. The rules give none. */
  candidates: ReadonlyMap<Node, MentionCandidate>;
}
