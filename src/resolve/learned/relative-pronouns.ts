import type { Document, Node, Sentence } from '../../document/model.ts';
import { isRelative } from '../../document/node.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { childrenOf, relationOf, subtreeOf } from '../../document/tree.ts';
import { groupBy, maxBy } from '../../support/collections.ts';
import { LEAST_CONFIDENCE } from '../entities/members.ts';

/** A comma and a preposition may come before it, and in Russian a noun that it owns. */
const OPENING_WORDS = 4;
/** The tree may be wrong. */
const SHOWN = 0.95;

/** The relative clause after a noun, and the pronoun that stands for the noun in it. German trees say only `acl`. */
export function relativeClauseOf(sentence: Sentence, noun: Node): { words: Node[]; pronoun?: Node } | undefined {
  for (const clause of childrenOf(sentence, noun)) {
    if (relationOf(clause) !== 'acl' || clause.ord < noun.ord) continue;
    const words = subtreeOf(sentence, clause);
    const pronoun = words.slice(0, OPENING_WORDS).find(isRelative);
    if (pronoun || clause.deprel === 'acl:relcl') return { words, pronoun };
  }
  return undefined;
}

/** Links each relative pronoun to its noun. Those that the network missed join `candidates` and `linked`. */
export function bindRelativePronouns(
  { sentences }: Document,
  candidates: Map<Node, MentionCandidate>,
  linked: Set<MentionCandidate>,
): void {
  const nouns = [...linked].filter(
    ({ confidence, mention: { head } }) => confidence >= LEAST_CONFIDENCE && ['NOUN', 'PROPN'].includes(head.upos),
  );
  for (const [head, rivals] of groupBy(nouns, ({ mention }) => mention.head)) {
    const pronoun = relativeClauseOf(sentences[head.sentence], head)?.pronoun;
    if (!pronoun) continue;
    // A coordination shares its head with its first conjunct.
    const noun = maxBy(rivals, ({ confidence, mention }) => confidence + Number(mention.nodes.includes(pronoun)));
    if (!noun) continue;
    const own = Object.assign(candidates.get(pronoun) ?? {}, {
      mention: { nodes: [pronoun], head: pronoun, headOrigin: 'inferred' },
      confidence: noun.confidence,
      spans: [{ first: pronoun.ord, last: pronoun.ord, probability: 1 }],
      antecedents: [{ candidate: noun, probability: SHOWN }],
    } satisfies MentionCandidate);
    candidates.set(pronoun, own);
    linked.add(own);
  }
}
