import type { Mention, Node } from './model.ts';

/** What a mention stands for, as probabilities. */
export interface Referent {
  /** By CorefUD's `etype`: `person`, `place`, `organization` and so on. */
  type: Readonly<Record<string, number>>;
  /** Whether English would say he, she or it. */
  gender: Readonly<Record<'Masc' | 'Fem' | 'Neut', number>>;
  number: Readonly<Record<'Sing' | 'Plur', number>>;
}

/** What a resolver thinks of a word as the head of a mention, or of an empty node as a dropped subject. */
export interface MentionCandidate {
  /** Its likeliest span. This very object stands in the document's entities, if the candidate was kept. */
  mention: Mention;
  /** The probability that the word heads a mention. */
  confidence: number;
  /** The likely spans, by the `ord` of their first and last words, the likeliest first. */
  spans: readonly { first: number; last: number; probability: number }[];
  /** Earlier mentions, the likeliest first. What the probabilities lack of 1 is the chance that it has no antecedent. */
  antecedents: readonly { candidate: MentionCandidate; probability: number }[];
  /** Absent for very doubtful mentions, and from a model of format version 1. */
  referent?: Referent;
}

/** Someone who speaks or is spoken to. A document has one such object for each person. */
export interface Party {
  /** A label, a name or a description. Empty for a voice that the text only tells apart from another. */
  name: string;
  /** Its most telling mention, if it has any. That stands in the document's entities, unless it is a singleton. */
  mention?: Mention;
}

/** A stretch of direct speech, without its label or the clause that reports it. */
export interface Utterance {
  first: Node;
  last: Node;
  /** `given` is a speaker that the file states; `dash` is a turn of dialogue that opens with one. */
  kind: 'quotation' | 'dash' | 'label' | 'given';
  speaker?: Party;
  addressee?: Party;
  /** Those of the two that only the order of the turns suggests. */
  guessed: readonly ('speaker' | 'addressee')[];
}

/** What the output calls each party. The nameless are numbered. */
export function partyNames(utterances: readonly Utterance[]): Map<Party | undefined, string> {
  const names = new Map<Party | undefined, string>();
  let voices = 0;
  for (const party of utterances.flatMap(({ speaker, addressee }) => [speaker ?? [], addressee ?? []].flat())) {
    if (!names.has(party)) names.set(party, party.name.replace(/[|\s]+/g, ' ').trim() || `Voice ${++voices}`);
  }
  return names;
}

/** The doubts behind a resolver's entities, for the stages after it. */
export interface Resolution {
  resolver: 'learned' | 'rules';
  /** By head, in the order of the text. It holds doubtful mentions and singletons too. The rules give none. */
  candidates: ReadonlyMap<Node, MentionCandidate>;
  /** By their first words. A quotation may lie inside another utterance, so the last that holds a word is its own. */
  utterances?: readonly Utterance[];
  /** The conventions that it followed. */
  scheme?: string;
}
