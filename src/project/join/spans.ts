import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { nodesBetween } from '../../document/sentence.ts';
import { relationOf } from '../../document/tree.ts';
import { headOf } from '../../languages/heads.ts';
import { type Features, featuresOf, rank, type Weights } from '../../learn/linear/model.ts';
import { PlacedMentions } from '../placed-mentions.ts';
import type { ProposedMention } from '../proposal.ts';
import { Evidence, type IndexedPair } from '../refined/evidence.ts';
import type { Refinements } from '../refined/offer.ts';
import { logScale } from '../refined/resolver-features.ts';
import { NEVER_ALONE, PUNCTUATION } from '../refined/word-profile.ts';
import { zeroCandidate } from '../zeros/creation.ts';
import { withDropped } from '../zeros/dropped.ts';
import { isLinked, spansOf } from './opinions.ts';
import { type JointMention, overlapOf, sortOf } from './pairing.ts';
import type { Standing } from './standing.ts';

/** The target's resolver offers no less likely span than this, but for its own choice. */
const LEAST_SPAN = 0.1;

export const SPAN_FEATURES: readonly string[] = ['projected*', 'resolved*', 'aligned*', 'length*'];

export interface SpanOption {
  place: ProposedMention;
  features: Features;
}

export interface SpanSettings extends Pick<Refinements, 'dropped' | 'zeros'> {
  standing: Standing;
}

/** Each mention's words in the target, with the probability that they are the best of its options. */
export function placesOf(
  pair: IndexedPair,
  mentions: readonly JointMention[],
  settings: SpanSettings,
  weights: Weights,
): Map<JointMention, ProposedMention> {
  const bids = mentions.flatMap((mention) => {
    const options = spanOptions(pair, mention, settings);
    const probabilities = rank(
      options.map(({ features }) => [features]),
      weights,
    );
    return options.map(({ place }, at) => ({
      mention,
      place: { ...place, confidence: probabilities[at] },
      priority: turnOf(mention, place) + probabilities[at],
    }));
  });
  const placed = new PlacedMentions();
  const places = new Map<JointMention, ProposedMention>();
  for (const { mention, place } of bids.sort((a, b) => b.priority - a.priority)) {
    const claim = { candidate: place, chain: mention };
    if (places.has(mention) || placed.conflict(claim)) continue;
    placed.place(claim);
    places.set(mention, place);
  }
  return places;
}

/** Projected mentions choose first, and singletons last. A word goes to the mention that it is before one that it carries. */
function turnOf({ projected, target }: JointMention, { reason }: ProposedMention): number {
  return (projected ? 4 : isLinked(target) ? 2 : 0) - Number(reason === 'hosted');
}

/** The projected words, and the spans of the target's resolver. */
export function spanOptions(
  pair: IndexedPair,
  mention: JointMention,
  { dropped, zeros, standing }: SpanSettings,
): SpanOption[] {
  const { source, target, projected } = mention;
  const head = target?.mention.head;
  if (projected && (!head || projected.host || isEmptyNode(head))) return [{ place: projected, features: [] }];
  if (!target || !head) return [];
  const sentence = pair.target.sentenceOf(head);
  if (isEmptyNode(head)) {
    const isGiven = sentence.nodes.includes(head);
    const zero = isGiven || dropped === 'host' ? head : zeros?.like(head);
    const reason = !source ? 'target-resolved' : isGiven ? 'zero-paired' : 'zero-created';
    const offer = { candidates: zero ? [zeroCandidate(zero, reason, 1)] : [], loss: 'dropped-subject' } as const;
    const places = withDropped(offer, dropped, pair.target).candidates;
    return places.map((place) => ({ place: source ? place : { ...place, reason }, features: [] }));
  }
  const evidence = source && !isEmptyNode(source.mention.head) ? new Evidence(pair, source.mention) : undefined;
  const reason = projected?.reason ?? (evidence ? 'aligned' : source ? 'zero-spelled-out' : 'target-resolved');
  const { nodes: own } = target.mention;
  const splitsName = !!projected && holdsName(own, head) && !holdsName(projected.nodes, head);
  if (target.isSure && (standing === 'leads' || splitsName))
    return [{ place: { nodes: own, head, reason, confidence: 1 }, features: [] }];
  const spans = spansOf(target).filter((span) => span.probability >= LEAST_SPAN || bounds(span, own));
  for (const nodes of projected ? [own, projected.nodes] : [own])
    if (!spans.some((span) => bounds(span, nodes)))
      spans.push({ first: nodes[0].ord, last: nodes[nodes.length - 1].ord, probability: 0 });
  const kind = sortOf(mention) === 'name' || sortOf(mention) === 'noun' ? 'phrase' : 'pronoun';
  return spans.flatMap(({ first, last, probability }): SpanOption[] => {
    const isProjected = !!projected && bounds({ first, last }, projected.nodes);
    const [start, end] = [first, last].map((ord) => sentence.words[ord - 1]);
    const nodes = isProjected ? projected.nodes : start && end ? nodesBetween(sentence, start, end) : [];
    if (!isProjected && !(target.isSure && bounds({ first, last }, own)) && !canStandAlone(pair, nodes)) return [];
    const place = isProjected ? projected : { nodes, head: headOf(sentence, nodes, undefined), reason, confidence: 1 };
    const features = featuresOf({
      [`projected ${kind}`]: isProjected,
      'projected, if the target is partly seen': isProjected && standing === 'partial',
      'projected place': isProjected && projected.confidence,
      'projected span of the source': isProjected && source?.candidate.spans.at(0)?.probability,
      'resolved span': probability,
      'resolved span, log': logScale(probability),
      'resolved span of a sure mention': probability * target.candidate.confidence,
      'aligned words': evidence && overlapOf(evidence, nodes),
      'length, log': projected && Math.log(nodes.length),
    });
    return [{ place, features }];
  });
}

const bounds = ({ first, last }: { first: number; last: number }, nodes: readonly Node[]): boolean =>
  first === nodes[0].ord && last === nodes[nodes.length - 1].ord;

/** A translation often has "mayor Rosa Vidal", which is one mention, for "the mayor, Rosa Vidal", which is two. */
function holdsName(nodes: readonly Node[], head: Node): boolean {
  const after = nodes.filter(({ ord }) => ord > head.ord);
  const name = after.findIndex(
    (word) => word.upos === 'PROPN' && word.parent === head.ord && ['appos', 'flat'].includes(relationOf(word)),
  );
  return name >= 0 && !after.slice(0, name).some(({ upos }) => upos === 'PUNCT');
}

function canStandAlone({ target }: IndexedPair, nodes: readonly Node[]): boolean {
  const isNominal = (word: Node): boolean =>
    ['NOUN', 'PROPN', 'NUM', 'PRON'].includes(word.upos) || target.readings(word).length > 0;
  return nodes.some((word) => isNominal(word) && !target.isPlainly(word, NEVER_ALONE | PUNCTUATION));
}
