import type { Node } from '../../document/model.ts';
import { childrenOf, relationOf, subtreeOf } from '../../document/tree.ts';
import type { Proposal, ProposedMention } from '../proposal.ts';
import type { ClassifiedText } from './classified-text.ts';
import type { IndexedPair } from './evidence.ts';
import { Kinds } from './word-profile.ts';

/** A relative pronoun is trusted this much, for the trust in its antecedent. */
const RELIABILITY = 0.7;
/** A comma and a preposition may come before it. */
const OPENING_WORDS = 3;

/**
 * A translation often has a relative clause where the source has a participle or leaves out "that". If the source
 * annotates relative pronouns, such a pronoun joins the settled mention that it follows.
 */
export function withRelativePronouns(pair: IndexedPair, proposals: readonly Proposal[]): Proposal[] {
  const { source, target } = pair;
  if (!proposals.some(({ mention }) => mention.nodes.length === 1 && isPlainRelative(source, mention.head)))
    return [...proposals];
  // Of several mentions that end at one word, the longest takes the pronoun.
  const antecedents = new Map<Node, Proposal>();
  for (const proposal of proposals) {
    const place = proposal.candidates.at(0);
    const pronoun =
      place &&
      !place.host &&
      target.isContent(place.head) &&
      (relativeAfter(target, place.nodes[place.nodes.length - 1]) ??
        (target.isParsed(place.head) ? relativeBelow(target, place.head) : undefined));
    if (pronoun && place.nodes.length > (antecedents.get(pronoun)?.candidates[0].nodes.length ?? 0))
      antecedents.set(pronoun, proposal);
  }
  for (const { candidates } of proposals) if (candidates.length > 0) antecedents.delete(candidates[0].nodes[0]);
  const added = new Map<Proposal, ProposedMention>();
  for (const [pronoun, proposal] of antecedents) {
    if (translatesRelative(pair, pronoun)) continue;
    const confidence = proposal.candidates[0].confidence * RELIABILITY;
    added.set(proposal, { nodes: [pronoun], head: pronoun, reason: 'recovered', confidence });
  }
  return proposals.map((proposal) => {
    const pronoun = added.get(proposal);
    return pronoun ? { ...proposal, candidates: [...proposal.candidates, pronoun] } : proposal;
  });
}

function isPlainRelative(text: ClassifiedText, word: Node): boolean {
  const readings = text.readings(word);
  return readings.length > 0 && readings.every(({ kind }) => kind === 'relative');
}

/** The source chose not to annotate its own pronoun or conjunction here, or gave it to another entity. */
function translatesRelative({ links, source }: IndexedPair, word: Node): boolean {
  return links.into(word).some((link) => source.is(link.source, Kinds.relative | Kinds.subordinator));
}

/** The pronoun that opens a relative clause of a noun in the tree, wherever that clause stands. */
function relativeBelow(text: ClassifiedText, noun: Node): Node | undefined {
  const sentence = text.sentenceOf(noun);
  const clause = childrenOf(sentence, noun).find((child) => relationOf(child) === 'acl' && child.ord > noun.ord);
  const opening = clause ? subtreeOf(sentence, clause).slice(0, OPENING_WORDS) : [];
  return opening.find((word) => text.is(word, Kinds.relative));
}

/** The relative pronoun after a word, past any comma and preposition. */
function relativeAfter(text: ClassifiedText, last: Node): Node | undefined {
  const hasComma = text.is(text.neighbour(last, 1), Kinds.comma);
  let offset = hasComma ? 2 : 1;
  if (text.is(text.neighbour(last, offset), Kinds.preposition)) offset++;
  const word = text.neighbour(last, offset);
  if (!word || !text.is(word, Kinds.relative)) return undefined;
  const mayBeArticle = text.is(word, Kinds.article) && (!hasComma || text.is(text.neighbour(word, 1), Kinds.capital));
  return mayBeArticle ? undefined : word;
}
