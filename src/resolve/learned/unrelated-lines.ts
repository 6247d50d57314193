import type { Document } from '../../document/model.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { sum } from '../../support/collections.ts';

/** In connected text, dialogue included, a fifth of the sentences or more take up something from the two before. */
const UNRELATED = { leastSentences: 20, mostContinuing: 0.15, mostPunctuated: 0.9 };
const NEAR = 2;

const takesPart = ({ mention: { head } }: MentionCandidate): boolean => /Person=[12]/.test(head.feats);
const distance = (own: MentionCandidate, other: MentionCandidate): number =>
  own.mention.head.sentence - other.mention.head.sentence;

/**
 * Whether a document is a list of lines that have nothing to do with each other, such as queries or a program's
 * messages.
 */
export function isListOfLines(document: Document, candidates: readonly MentionCandidate[]): boolean {
  const sentences = document.sentences.filter(({ words }) => words.length > 0);
  if (sentences.length < UNRELATED.leastSentences) return false;
  const punctuated = sum(sentences, ({ words }) => Number(/\p{P}$/u.test(words[words.length - 1].form)));
  if (punctuated > UNRELATED.mostPunctuated * sentences.length) return false;
  const continues = (own: MentionCandidate): boolean => {
    const near = own.antecedents.filter(
      ({ candidate }) => distance(own, candidate) > 0 && distance(own, candidate) <= NEAR,
    );
    return own.confidence > 0.5 && !takesPart(own) && sum(near, ({ probability }) => probability) > 0.5;
  };
  const continuing = new Set(candidates.filter(continues).map(({ mention }) => mention.head.sentence));
  return continuing.size < UNRELATED.mostContinuing * sentences.length;
}

/**
 * Takes from a stage's own candidates the links that leave their line. Each line has its own "I", but a name stays a
 * name.
 */
export function keepLinksInLines({ sentences }: Document, candidates: readonly MentionCandidate[]): void {
  const lineOf = ({ mention }: MentionCandidate): number => sentences[mention.head.sentence].line;
  for (const own of candidates) {
    if (own.mention.head.upos === 'PROPN') continue;
    const kept = own.antecedents.filter(({ candidate }) => lineOf(candidate) === lineOf(own));
    const mass = (links: typeof own.antecedents): number => sum(links, ({ probability }) => probability);
    const total = mass(kept) + Math.max(0, 1 - mass(own.antecedents));
    own.antecedents = kept.map(({ candidate, probability }) => ({ candidate, probability: probability / total }));
  }
}
