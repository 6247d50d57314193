import type { Document, Node, Sentence } from '../../document/model.ts';
import { compareNodes, createNode, enhancedDependencies, isEmptyNode } from '../../document/node.ts';
import { relationOf } from '../../document/tree.ts';
import { isProDrop } from '../../languages/registry.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import { subjectState } from './clauses.ts';
import { isFirstVersion } from './head.ts';
import type { WordInReading } from './mention-features.ts';
import type { FoundMention } from './mention-finder.ts';
import type { Profile } from './profile.ts';

/** The probability that a word governs a dropped subject, given that by the network. */
export type ZeroJudge = (word: WordInReading, learned: number) => number;

/**
 * In a language whose zeros the head has not seen, the tree says where there can be one, and the network has a say in
 * the third person.
 */
const BY_TREE: ZeroJudge = ({ reading, word }, learned) => {
  const state = subjectState(reading, word);
  if (state === 'speaker') return 0.7 + 0.25 * learned;
  return state === 'third' ? 0.25 + 0.65 * learned : 0;
};

/**
 * Factors for the odds of a link. The network hedges on a zero in a new language, though one seldom lacks an
 * antecedent.
 */
const UNSEEN_ODDS = { zero: 3, sameSpeechRole: 10 };

export type LinkPrior = (anaphor: Profile, antecedent: Profile) => number;

const unseenZeroOdds: LinkPrior = (anaphor, antecedent) => {
  if (!anaphor.isZero && !antecedent.isZero) return 1;
  const inOneBreath = anaphor.sentence === antecedent.sentence && anaphor.quotation === antecedent.quotation;
  if (anaphor.speechRole && inOneBreath && anaphor.speechRole[0] === antecedent.speechRole[0])
    return UNSEEN_ODDS.sameSpeechRole;
  return anaphor.isZero && anaphor.takesPart === antecedent.takesPart ? UNSEEN_ODDS.zero : 1;
};

export function linkPriorFor(judge: ZeroJudge | undefined): LinkPrior | undefined {
  return judge === BY_TREE ? unseenZeroOdds : undefined;
}

/** None where no zeros are looked for. */
export function zeroJudgeFor(head: Head, language: string | undefined): ZeroJudge | undefined {
  if (isFirstVersion(head) || language === undefined) return undefined;
  if (head.zeroLanguages?.includes(language)) return (_, learned) => learned;
  return isProDrop(language) ? BY_TREE : undefined;
}

/**
 * A zero's empty node in a stage's own copy of its sentence: one that is there already, or a new one. None where a given
 * tree has a subject, or where a deep layer would have to take the node.
 */
export function emptyNodeFor(
  { treex }: Document,
  { reading: { sentence, index }, word, place, zero }: FoundMention,
): Node | undefined {
  const own = sentence.words[word];
  const isGiven = sentence.syntax === 'given';
  const governor = isGiven && /^(aux|cop)/.test(own.deprel) && own.parent ? own.parent : own.ord;
  const isItsSubject = ({ parent, relation }: { parent: string; relation: string }): boolean =>
    Number(parent) === governor && /^nsubj(:pass)?$/.test(relation);
  const present = sentence.nodes.find((node) => isEmptyNode(node) && enhancedDependencies(node).some(isItsSubject));
  if (present || treex) return present;
  if (isGiven && sentence.words.some((other) => other.parent === governor && /^[nc]subj$/.test(relationOf(other))))
    return undefined;
  const ord = startOfToken(sentence, Math.ceil(place) + 1) - 1;
  const emptyOrd = 1 + sentence.nodes.filter((node) => isEmptyNode(node) && node.ord === ord).length;
  const node = createNode({
    sentence: index,
    ord,
    emptyOrd,
    upos: 'PRON',
    feats: zero?.feats,
    deps: `${governor}:nsubj`,
  });
  sentence.nodes = [...sentence.nodes, node].sort(compareNodes);
  return node;
}

/** A multiword token stays whole. */
function startOfToken({ multiwordTokens }: Sentence, ord: number): number {
  return multiwordTokens.find(({ first, last }) => first <= ord && ord <= last)?.first ?? ord;
}
