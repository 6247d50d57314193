import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import { dropsObjects, isProDrop } from '../../languages/registry.ts';
import type { Candidate, Offer } from '../proposal.ts';
import type { Context, Evidence } from '../refined/evidence.ts';
import { isPronounMention } from '../refined/pronoun-options.ts';
import type { Side } from '../refined/side.ts';
import { canBeSubject, dependentIn, finitePredicate, type Governor, hasSubject, targetGovernor } from './clause.ts';
import type { ZeroFactory } from './factory.ts';

const LEAST_GOVERNOR_PROBABILITY = 0.2;
const SURE_GOVERNOR = 0.9;
/** How far a zero is trusted whose governor is certain. */
export const ZERO_RELIABILITY = 0.85;
/** An overt pronoun in another role, such as a dative for a subject, must be this likely to go before a zero. */
const SURE_OVERT = 0.5;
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
  const mayDrop = isPronounMention(evidence) && isProDrop(target.document.language);
  const relation = mayDrop ? droppableRelation(evidence.context, evidence.words[0]) : undefined;
  if (!relation) return undefined;

  const isSubject = relation === 'nsubj';
  const governor = targetGovernor(evidence.context, head, isSubject);
  const zero = governor && zeroUnder(evidence, governor, relation, zeros);
  if (!zero) return { candidates: overt, loss: isSubject ? 'dropped-subject' : 'no-pronoun' };
  const goesFirst = (candidate: Candidate): boolean =>
    candidate.reason === 'aligned' &&
    (!isSubject ||
      relationOf(candidate.head) === 'nsubj' ||
      (candidate.confidence > SURE_OVERT && isPersonal(target, candidate.head)));
  return { candidates: [...overt.filter(goesFirst), zero], loss: 'dropped-subject' };
}

function isPersonal(side: Side, word: Node): boolean {
  return side.readings(word).some(({ kind }) => kind === 'personal');
}

/** The relation that an empty node for this pronoun would have, if the target language can drop it. */
function droppableRelation({ source, target }: Context, pronoun: Node): string | undefined {
  if (!isPersonal(source, pronoun)) return undefined;
  const sentence = source.sentenceOf(pronoun);
  if (sentence.syntax === 'placeholder') return looksLikeSubject(source, pronoun) ? 'nsubj' : undefined;
  if (relationOf(pronoun) === 'nsubj') return anticipatesClause(source, pronoun) ? undefined : 'nsubj';
  const isBareObject = OBJECT_RELATIONS.includes(relationOf(pronoun)) && childrenOf(sentence, pronoun).length === 0;
  return isBareObject && dropsObjects(target.document.language) ? pronoun.deprel : undefined;
}

/** The "it" of "it is important that…", whatever a parser has called it. */
function anticipatesClause(side: Side, pronoun: Node): boolean {
  const predicate = parentOf(side.sentenceOf(pronoun), pronoun);
  if (side.language?.code !== 'en' || pronoun.form.toLowerCase() !== 'it' || !predicate) return false;
  const isCopular = predicate.upos === 'ADJ' || predicate.lemma === 'be';
  return isCopular && ['csubj', 'ccomp', 'xcomp', 'advcl'].some((relation) => dependentIn(side, predicate, relation));
}

/** "it" and "you" have one form for subject and object; they are objects after a preposition, or after a verb. */
function looksLikeSubject(side: Side, pronoun: Node): boolean {
  const readings = side.readings(pronoun).filter(({ subject }) => subject);
  if (!readings.some(({ person, genders }) => person === 2 || genders?.includes('neuter'))) return readings.length > 0;
  const previous = side.neighbour(pronoun, -1);
  if (side.kinds(previous)[0] === 'preposition') return false;
  return !side.isContent(previous) || side.is(side.neighbour(pronoun, 1), 'auxiliary', 'word');
}

/** The empty node that the governor has in this relation, or a new one if nothing fills the role. */
export function zeroUnder(
  evidence: Evidence,
  governor: Governor,
  relation: string,
  zeros: ZeroFactory | undefined,
): Candidate | undefined {
  const { links, target } = evidence.context;
  if (governor.probability < LEAST_GOVERNOR_PROBABILITY) return undefined;
  const [kind] = relation.split(':');
  const confidence = governor.probability * ZERO_RELIABILITY;
  const climbs = kind === 'nsubj' && !dependentIn(target, governor.word, kind) && !hasInfinitiveGovernor(evidence);
  const word = climbs ? finitePredicate(target, governor.word) : governor.word;
  const sentence = target.sentenceOf(word);
  const empty = childrenOf(sentence, word).find(
    (child) => isEmptyNode(child) && relationOf(child) === kind && links.into(child).length === 0,
  );
  if (empty) return zeroCandidate(empty, 'zero-paired', confidence);
  const isOpen =
    kind === 'nsubj'
      ? !hasSubject(target, word) && canBeSubject(evidence.context, evidence.mention.head, word)
      : governor.probability > SURE_GOVERNOR && isCloseTranslation(evidence, word);
  if (!zeros || sentence.syntax === 'placeholder' || !isOpen) return undefined;
  return zeroCandidate(zeros.zero(word, relation, evidence.mention.head), 'zero-created', confidence);
}

function hasInfinitiveGovernor({ mention: { head }, context: { source } }: Evidence): boolean {
  const governor = parentOf(source.sentenceOf(head), head);
  return governor !== undefined && relationOf(governor) === 'xcomp';
}

/** An object is taken as dropped only where the rest of its clause is translated word for word. */
function isCloseTranslation({ mention, context: { links, source, target } }: Evidence, governor: Node): boolean {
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

export function zeroCandidate(node: Node, reason: Candidate['reason'], confidence: number): Candidate {
  return { nodes: [node], head: node, reason, confidence };
}
