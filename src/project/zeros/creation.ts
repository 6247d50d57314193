import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { childrenOf, relationOf } from '../../document/tree.ts';
import { dropsObjects, isProDrop } from '../../languages/registry.ts';
import type { Candidate, Offer } from '../proposal.ts';
import type { Evidence } from '../refined/evidence.ts';
import { isPronounMention } from '../refined/pronoun-options.ts';
import { dependentIn, finitePredicate, type Governor, targetGovernor } from './clause.ts';
import type { ZeroFactory } from './factory.ts';

const LEAST_GOVERNOR_PROBABILITY = 0.2;
/** The share of new zeros that are right when their governor is. */
export const ZERO_RELIABILITY = 0.85;
const OBJECT_RELATIONS = ['obj', 'iobj', 'obl', 'nmod'];

/** For a pronoun that the target may have dropped: the empty node for it, beside or in place of overt candidates. */
export function droppedPronounOffer(
  evidence: Evidence,
  overt: readonly Candidate[],
  zeros: ZeroFactory | undefined,
): Offer | undefined {
  const { links, target } = evidence.context;
  const { head } = evidence.mention;
  const linked = links.from(head).find((link) => isEmptyNode(link.target));
  if (linked)
    return {
      candidates: [zeroCandidate(linked.target, 'zero-paired', linked.probability), ...overt],
      loss: 'zero-unpaired',
    };
  const relation =
    isPronounMention(evidence) && isProDrop(target.document.language) ? droppableRelation(evidence) : undefined;
  if (!relation) return undefined;

  const isSubject = relation.startsWith('nsubj');
  const governor = targetGovernor(evidence.context, head, isSubject);
  const zero = governor && zeroUnder(evidence, governor, relation, zeros);
  const kept = overt.filter(
    ({ head, reason }) =>
      !zero ||
      (reason === 'aligned' && (!isSubject || (!target.is(head, 'possessive') && !isReflexive(evidence, head)))),
  );
  return { candidates: zero ? [...kept, zero] : kept, loss: isSubject ? 'dropped-subject' : 'no-pronoun' };
}

function isReflexive({ context }: Evidence, word: Node): boolean {
  return context.target.readings(word).some(({ kind }) => kind === 'reflexive');
}

/** The relation that an empty node for this pronoun would have, if the target language can drop it. */
function droppableRelation({ words: [pronoun], context: { source, target } }: Evidence): string | undefined {
  const personal = source.readings(pronoun).filter(({ kind }) => kind === 'personal');
  const sentence = source.sentenceOf(pronoun);
  if (personal.length === 0) return undefined;
  if (sentence.syntax !== 'given') {
    // "it" and "you" are subjects unless a verb or a preposition has just come.
    const previous = source.neighbour(pronoun, -1);
    const mayBeObject = personal.some(({ person, genders }) => person === 2 || genders?.includes('neuter'));
    const isObject =
      mayBeObject &&
      (source.kinds(previous)[0] === 'preposition' ||
        (source.isContent(previous) && !source.is(source.neighbour(pronoun, 1), 'auxiliary', 'word')));
    return personal.some(({ subject }) => subject) && !isObject ? 'nsubj' : undefined;
  }
  if (relationOf(pronoun) === 'nsubj') return 'nsubj';
  const isBareObject = OBJECT_RELATIONS.includes(relationOf(pronoun)) && childrenOf(sentence, pronoun).length === 0;
  return isBareObject && dropsObjects(target.document.language) ? pronoun.deprel : undefined;
}

/** The empty node that the governor has in this relation, or a new one if it has no such dependent at all. */
export function zeroUnder(
  evidence: Evidence,
  governor: Governor,
  relation: string,
  zeros: ZeroFactory | undefined,
): Candidate | undefined {
  const { links, target } = evidence.context;
  if (governor.probability < LEAST_GOVERNOR_PROBABILITY) return undefined;
  const kind = relation.split(':')[0];
  const confidence = governor.probability * ZERO_RELIABILITY;
  const word =
    kind === 'nsubj' && !dependentIn(target, governor.word, kind)
      ? finitePredicate(target, governor.word)
      : governor.word;
  const sentence = target.sentenceOf(word);
  const present = childrenOf(sentence, word).filter((child) => relationOf(child) === kind);
  const empty = present.find((child) => isEmptyNode(child) && links.into(child).length === 0);
  if (empty) return zeroCandidate(empty, 'zero-paired', confidence);
  const isFilled = kind === 'nsubj' ? present.length > 0 : present.some((child) => links.into(child).length === 0);
  if (!zeros || sentence.syntax !== 'given' || isFilled) return undefined;
  return zeroCandidate(zeros.zero(word, relation, evidence.mention.head), 'zero-created', confidence);
}

export function zeroCandidate(node: Node, reason: Candidate['reason'], confidence: number): Candidate {
  return { nodes: [node], head: node, reason, confidence };
}
