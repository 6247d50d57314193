import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import type { Offer, ProposedMention } from '../proposal.ts';
import type { Evidence } from '../refined/evidence.ts';
import type { Role } from '../refined/source-pronoun.ts';
import { canBeSubject, dependentIn, finitePredicate, type Governor, hasSubject, targetGovernor } from './clause.ts';
import { zeroRelation } from './dropped.ts';
import type { ZeroFactory } from './factory.ts';

const LEAST_GOVERNOR_PROBABILITY = 0.2;
const SURE_GOVERNOR = 0.9;
/** How far a zero is trusted whose governor is certain. */
export const ZERO_RELIABILITY = 0.85;
/** An overt pronoun in another role, such as a dative for a subject, must be this likely to go before a zero. */
const SURE_OVERT = 0.5;

/** For a mention that is linked with an empty node of the target: that node, before its overt candidates. */
export function pairedZeroOffer({ pair, mention }: Evidence, overt: readonly ProposedMention[]): Offer | undefined {
  const linked = pair.links.from(mention.head).find((link) => isEmptyNode(link.target));
  if (!linked) return undefined;
  return {
    candidates: [zeroCandidate(linked.target, 'zero-paired', linked.probability), ...overt],
    loss: 'zero-unpaired',
  };
}

/** For a pronoun that a treebank's sentence may have dropped: its empty node, beside or in place of overt candidates. */
export function droppedPronounOffer(
  evidence: Evidence,
  role: Role,
  overt: readonly ProposedMention[],
  zeros: ZeroFactory | undefined,
): readonly ProposedMention[] {
  const { source, target } = evidence.pair;
  const { head } = evidence.mention;
  const isBare = source.isParsed(head) && childrenOf(source.sentenceOf(head), head).length === 0;
  const governor = role === 'object' && !isBare ? undefined : targetGovernor(evidence.pair, head, role);
  const zero = governor && zeroUnder(evidence, governor, role, zeros);
  if (!zero) return overt;
  const goesFirst = (candidate: ProposedMention): boolean =>
    candidate.reason === 'aligned' &&
    (role !== 'subject' ||
      relationOf(candidate.head) === 'nsubj' ||
      (candidate.confidence > SURE_OVERT && target.readings(candidate.head).some(({ kind }) => kind === 'personal')));
  return [...overt.filter(goesFirst), zero];
}

/** The empty node that the governor has in this relation, or a new one if nothing fills the role. */
export function zeroUnder(
  evidence: Evidence,
  governor: Governor,
  role: Role,
  zeros: ZeroFactory | undefined,
): ProposedMention | undefined {
  const { links, target } = evidence.pair;
  if (governor.probability < LEAST_GOVERNOR_PROBABILITY) return undefined;
  const relation = zeroRelation(evidence, role);
  const [kind] = relation.split(':');
  const confidence = governor.probability * ZERO_RELIABILITY;
  const climbs = kind === 'nsubj' && !dependentIn(target, governor.word, kind) && !hasInfinitiveGovernor(evidence);
  const word = climbs ? finitePredicate(target, governor.word) : governor.word;
  const sentence = target.sentenceOf(word);
  const empty = childrenOf(sentence, word).find(
    (child) => isEmptyNode(child) && relationOf(child) === kind && links.into(child).length === 0,
  );
  if (empty) return zeroCandidate(empty, 'zero-paired', confidence);
  if (!zeros || !target.isParsed(word) || !isOpen(evidence, { ...governor, word }, role)) return undefined;
  return { ...zeroCandidate(zeros.zero(word, relation, evidence), 'zero-created', confidence), host: word, relation };
}

/** Whether nothing fills the role, and the pronoun could. */
function isOpen(evidence: Evidence, { word, probability }: Governor, role: Role): boolean {
  const { pair, mention } = evidence;
  if (role === 'subject') return !hasSubject(pair.target, word) && canBeSubject(pair, mention.head, word);
  if (role === 'object') return probability > SURE_GOVERNOR && isCloseTranslation(evidence, word);
  const dependents = childrenOf(pair.target.sentenceOf(word), word);
  return word.upos === 'NOUN' && !dependents.some((child) => pair.target.readings(child).length > 0);
}

function hasInfinitiveGovernor({ mention: { head }, pair: { source } }: Evidence): boolean {
  const governor = parentOf(source.sentenceOf(head), head);
  return governor !== undefined && relationOf(governor) === 'xcomp';
}

/** An object is taken as dropped only where the rest of its clause is translated word for word. */
function isCloseTranslation({ mention, pair: { links, source, target } }: Evidence, governor: Node): boolean {
  const original = parentOf(source.sentenceOf(mention.head), mention.head);
  const siblings = original ? childrenOf(source.sentenceOf(original), original) : [];
  return (
    original?.upos === governor.upos &&
    links.from(mention.head).length === 0 &&
    childrenOf(target.sentenceOf(governor), governor).every(
      (child) =>
        isEmptyNode(child) ||
        links.into(child).some((link) => siblings.includes(link.source) && link.source.deprel === child.deprel),
    )
  );
}

export function zeroCandidate(node: Node, reason: ProposedMention['reason'], confidence: number): ProposedMention {
  return { nodes: [node], head: node, reason, confidence };
}
