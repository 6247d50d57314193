import type { Node } from '../../document/model.ts';
import { hasFeature, isEmptyNode } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import { maxBy } from '../../support/collections.ts';
import type { Context } from '../refined/evidence.ts';
import type { Side } from '../refined/side.ts';

export interface Governor {
  word: Node;
  /** From 0 to 1: how surely it translates the source's governor. */
  probability: number;
}

/** In unparsed text, a subject's verb is looked for among so many following words. */
const VERB_REACH = 3;

/** The word that a source node depends on. Unparsed, a subject's verb is taken to follow it. */
export function sourceGovernors(side: Side, node: Node): Node[] {
  const sentence = side.sentenceOf(node);
  const parent = parentOf(sentence, node);
  if (parent) return [parent, ...childrenOf(sentence, parent).filter(isAuxiliary)];
  if (sentence.syntax === 'given' || isEmptyNode(node)) return [];
  const following = sentence.words.slice(node.ord, node.ord + VERB_REACH);
  const verb = following.findIndex((word) => side.isContent(word));
  return following
    .slice(0, verb < 0 ? undefined : verb + 1)
    .filter((word) => side.isContent(word) || side.is(word, 'auxiliary'))
    .reverse();
}

function isAuxiliary(node: Node): boolean {
  return ['aux', 'cop'].includes(relationOf(node));
}

/** The target word that governs what a source node's governor does. */
export function targetGovernor(
  { links, source, target }: Context,
  node: Node,
  isSubject: boolean,
): Governor | undefined {
  const found = sourceGovernors(source, node).flatMap((governor, position) =>
    links
      .possibleFrom(governor)
      .filter((link) => !isEmptyNode(link.target))
      // The main word says more than its auxiliaries.
      .map(({ target: word, probability }) => ({
        word,
        probability: position === 0 ? probability : probability * 0.9,
      })),
  );
  if (isSubject) {
    // An aligner that finds no pronoun often links it with the verb, whose ending stands for it.
    for (const { target: word, probability } of links.from(node))
      if (isVerb(word)) found.push({ word, probability: probability * 0.8 });
  }
  const governors = found.map(({ word, probability }) => ({
    word: isSubject ? predicateOf(target, word) : word,
    probability,
  }));
  const fitting = governors.filter(({ word }) => !isSubject || canTakeSubject(target, word));
  return (
    maxBy(fitting, ({ probability }) => probability) ??
    maxBy(
      governors.filter(({ probability }) => probability > 0.9),
      ({ probability }) => probability,
    )
  );
}

function isVerb({ upos }: Node): boolean {
  return upos === 'VERB' || upos === 'AUX';
}

/** A subject hangs on the main word, not on an auxiliary. */
function predicateOf(side: Side, word: Node): Node {
  return (isAuxiliary(word) && parentOf(side.sentenceOf(word), word)) || word;
}

function canTakeSubject(side: Side, word: Node): boolean {
  const sentence = side.sentenceOf(word);
  return sentence.syntax !== 'given' || isVerb(word) || childrenOf(sentence, word).some(isAuxiliary);
}

/** The verb that states the subject of an infinitive: "wants" in "wants to go". */
export function finitePredicate(side: Side, word: Node): Node {
  const parent = parentOf(side.sentenceOf(word), word);
  return parent && relationOf(word) === 'xcomp' && hasFeature(word, 'VerbForm', 'Inf')
    ? finitePredicate(side, parent)
    : word;
}

export function dependentIn(side: Side, governor: Node, relation: string): Node | undefined {
  return childrenOf(side.sentenceOf(governor), governor).find((child) => relationOf(child) === relation);
}
