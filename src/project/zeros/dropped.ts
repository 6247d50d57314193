import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { childrenOf, relationOf } from '../../document/tree.ts';
import type { Offer, ProposedMention } from '../proposal.ts';
import type { ClassifiedText } from '../refined/classified-text.ts';
import type { Evidence } from '../refined/evidence.ts';
import type { RankedPlace } from '../refined/ranker.ts';
import type { Role } from '../refined/source-pronoun.ts';
import { hasSubject, predicateOf } from './clause.ts';
import type { ZeroFactory } from './factory.ts';

/** What becomes of a mention that has no word of its own in the target. */
export type Dropped = 'zero' | 'host' | 'omit';

export const DROPPED: readonly Dropped[] = ['zero', 'host', 'omit'];

/** The relation of the empty node for a dropped pronoun. */
export function zeroRelation({ mention: { head } }: Evidence, role: Role): string {
  if (role === 'object') return ['iobj', 'obl', 'nmod'].includes(relationOf(head)) ? head.deprel : 'obj';
  return role === 'subject' ? 'nsubj' : 'nmod:poss';
}

/** A dropped pronoun at the word that the ranker found to carry it; none where the tree leaves no room for a zero. */
export function candidateAtHost(
  evidence: Evidence,
  role: Role,
  { first: host, probability: confidence }: RankedPlace,
  zeros: ZeroFactory | undefined,
): ProposedMention | undefined {
  const { target } = evidence.pair;
  const governor = predicateOf(target, host);
  if (!zeros || (role === 'subject' && hasSubject(target, governor))) return undefined;
  const relation = zeroRelation(evidence, role);
  const zero = zeros.zero(governor, relation, evidence);
  return { nodes: [zero], head: zero, host, relation, reason: 'zero-created', confidence };
}

export function hostedCandidate(host: Node, relation: string, confidence: number): ProposedMention {
  return { nodes: [host], head: host, host, relation, reason: 'hosted', confidence };
}

/** The offer with its empty nodes left alone, moved to their hosts, or left out with all that is less likely. */
export function withDropped(offer: Offer, dropped: Dropped, target: ClassifiedText): Offer {
  const first = dropped === 'zero' ? -1 : offer.candidates.findIndex(({ head }) => isEmptyNode(head));
  if (first < 0) return offer;
  const { head, confidence } = offer.candidates[first];
  const host = dropped === 'host' ? hostOf(target, head) : undefined;
  const overt = offer.candidates.slice(0, first);
  return {
    loss: offer.loss,
    candidates: host ? [...overt, hostedCandidate(host, relationOf(head), confidence)] : overt,
  };
}

/** An empty node's governor or, where a subject's is no verb, its copula. */
function hostOf(text: ClassifiedText, zero: Node): Node | undefined {
  const governor = text.parentOf(zero);
  if (!governor || governor.upos === 'VERB' || relationOf(zero) !== 'nsubj') return governor;
  return childrenOf(text.sentenceOf(zero), governor).find((child) => relationOf(child) === 'cop') ?? governor;
}
