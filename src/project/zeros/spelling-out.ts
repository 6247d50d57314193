import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { relationOf } from '../../document/tree.ts';
import { isProDrop } from '../../languages/registry.ts';
import type { Offer, ProposedMention } from '../proposal.ts';
import type { Evidence } from '../refined/evidence.ts';
import { treeSpan } from '../refined/tree-span.ts';
import { dependentIn, finitePredicate, type Governor, isFiniteClause, targetGovernor } from './clause.ts';
import { ZERO_RELIABILITY, zeroCandidate, zeroUnder } from './creation.ts';
import type { ZeroFactory } from './factory.ts';

/** In unparsed text, a verb's subject is looked for at these offsets from it. */
const SUBJECT_OFFSETS = [-1, -2, -3, 1, -4, -5, -6];

/** Where a source zero goes: to the node that it is linked with, else to what its governor's counterpart governs. */
export function sourceZeroOffer(
  evidence: Evidence,
  image: readonly Node[] | undefined,
  zeros: ZeroFactory | undefined,
): Offer {
  const { links, source, target } = evidence.pair;
  const { head } = evidence.mention;
  const candidates = links.from(head).map(({ target: node, probability }): ProposedMention => {
    if (!isEmptyNode(node)) return spelledOut(evidence, node, probability);
    return { ...zeroCandidate(node, 'zero-paired', probability * ZERO_RELIABILITY), nodes: image ?? [node] };
  });
  const relation = relationOf(head);
  const governor =
    candidates.length === 0 && targetGovernor(evidence.pair, head, relation === 'nsubj' ? 'subject' : 'object');
  if (!governor) return { candidates, loss: 'zero-unpaired' };

  const overt = overtDependent(evidence, governor, relation);
  if (overt) return { candidates: [spelledOut(evidence, overt, governor.probability)], loss: 'zero-unpaired' };
  const isDropped = relation === 'nsubj' && isProDrop(target.document.language);
  // The unspoken subject of an English infinitive is no dropped pronoun, so it gets no new node.
  const factory =
    isProDrop(source.document.language) && isFiniteClause(target, finitePredicate(target, governor.word))
      ? zeros
      : undefined;
  const zero = isDropped ? zeroUnder(evidence, governor, 'subject', factory) : undefined;
  return { candidates: zero ? [zero] : [], loss: isDropped ? 'dropped-subject' : 'zero-unpaired' };
}

function spelledOut(evidence: Evidence, head: Node, probability: number): ProposedMention {
  const { target } = evidence.pair;
  const isPhrase = target.sentenceOf(head).syntax !== 'placeholder' && target.isContent(head);
  return {
    nodes: isPhrase ? treeSpan(evidence, head) : [head],
    head,
    reason: 'zero-spelled-out',
    confidence: probability * ZERO_RELIABILITY,
  };
}

/** The target word in the zero's role, unless it translates a word of the source. */
function overtDependent(evidence: Evidence, { word }: Governor, relation: string): Node | undefined {
  const { source, target } = evidence.pair;
  const isFree = (node: Node): boolean =>
    evidence.outside(
      node,
      (other) => source.readings(other).length > 0 || (target.isContent(node) && source.isContent(other)),
    ) < 0.5;
  if (target.sentenceOf(word).syntax !== 'placeholder') {
    const dependent =
      dependentIn(target, word, relation) ??
      (relation === 'nsubj' ? dependentIn(target, finitePredicate(target, word), relation) : undefined);
    return dependent && !isEmptyNode(dependent) && isFree(dependent) ? dependent : undefined;
  }
  if (relation !== 'nsubj') return undefined;
  return SUBJECT_OFFSETS.flatMap((offset) => target.neighbour(word, offset) ?? []).find(
    (near) => target.readings(near).some(({ kind, subject }) => kind === 'personal' && subject) && isFree(near),
  );
}
