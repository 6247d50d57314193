import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { nodesBetween } from '../../document/sentence.ts';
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

export const SPAN_FEATURES: readonly string[] = ['projected*', 'resolved*', 'aligned*', 'length*'];

export interface SpanOption {
  place: ProposedMention;
  features: Features;
}

/** Each mention's words in the target, with the probability that they are the best of its options. */
export function placesOf(
  pair: IndexedPair,
  mentions: readonly JointMention[],
  refinements: Pick<Refinements, 'dropped' | 'zeros'>,
  weights: Weights,
): Map<JointMention, ProposedMention> {
  const bids = mentions.flatMap((mention) => {
    const options = spanOptions(pair, mention, refinements);
    const probabilities = rank(
      options.map(({ features }) => [features]),
      weights,
    );
    return options.map(({ place }, at) => ({
      mention,
      place: { ...place, confidence: probabilities[at] },
      priority: standingOf(mention, place) + probabilities[at],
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
function standingOf({ projected, target }: JointMention, { reason }: ProposedMention): number {
  return (projected ? 4 : isLinked(target) ? 2 : 0) - Number(reason === 'hosted');
}

/** The projected words, and the spans of the target's resolver. */
export function spanOptions(
  pair: IndexedPair,
  mention: JointMention,
  { dropped, zeros }: Pick<Refinements, 'dropped' | 'zeros'>,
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
  const ends = ({ nodes }: { nodes: readonly Node[] }) => ({ first: nodes[0].ord, last: nodes[nodes.length - 1].ord });
  const spans = spansOf(target);
  for (const own of [target.mention, projected].flatMap((words) => (words ? ends(words) : [])))
    if (!spans.some(({ first, last }) => first === own.first && last === own.last))
      spans.push({ ...own, probability: 0 });
  const kind = sortOf(mention) === 'name' || sortOf(mention) === 'noun' ? 'phrase' : 'pronoun';
  return spans.flatMap(({ first, last, probability }): SpanOption[] => {
    const isProjected = !!projected && ends(projected).first === first && ends(projected).last === last;
    const [start, end] = [first, last].map((ord) => sentence.words[ord - 1]);
    const nodes = isProjected ? projected.nodes : start && end ? nodesBetween(sentence, start, end) : [];
    if (!isProjected && !canStandAlone(pair, nodes)) return [];
    const place = isProjected ? projected : { nodes, head: headOf(sentence, nodes, undefined), reason, confidence: 1 };
    const features = featuresOf({
      [`projected ${kind}`]: isProjected,
      'projected, if the target is partly seen': isProjected && pair.target.typology.dropsPossessors,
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

function canStandAlone({ target }: IndexedPair, nodes: readonly Node[]): boolean {
  const isNominal = (word: Node): boolean =>
    ['NOUN', 'PROPN', 'NUM', 'PRON'].includes(word.upos) || target.readings(word).length > 0;
  return nodes.some((word) => isNominal(word) && !target.isPlainly(word, NEVER_ALONE | PUNCTUATION));
}
