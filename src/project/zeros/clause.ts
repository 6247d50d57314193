import { wordsIn } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { attribute, hasFeature, isEmptyNode } from '../../document/node.ts';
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
/** How much a link counts when it is not the main word's: an auxiliary's, or the pronoun's own. */
const INDIRECT_LINK = 0.85;
const UNLINKED_PREDICATE = 0.4;
/** A predicate without a link may lie this far from its expected place, as a share of the sentence. */
const MOST_DRIFT = 0.3;

/** The word that a source node depends on, then its auxiliaries. Unparsed, a subject's verb is taken to follow it. */
function sourceGovernors(side: Side, node: Node): Node[] {
  const sentence = side.sentenceOf(node);
  const parent = parentOf(sentence, node);
  if (parent) return [parent, ...childrenOf(sentence, parent).filter(isAuxiliary)];
  if (sentence.syntax !== 'placeholder' || isEmptyNode(node)) return [];
  const following = sentence.words.slice(node.ord, node.ord + VERB_REACH);
  const verb = following.findIndex((word) => side.isContent(word));
  const verbs = following.slice(0, verb < 0 ? undefined : verb + 1);
  return verbs.filter((word) => side.isContent(word) || side.is(word, 'auxiliary')).reverse();
}

/** The target word that governs what a source node's governor does. */
export function targetGovernor(context: Context, node: Node, isSubject: boolean): Governor | undefined {
  const { links, source, target } = context;
  const [main, ...auxiliaries] = sourceGovernors(source, node);
  const linkedWith = (word: Node | undefined, weight: number): Governor[] =>
    (word ? links.possibleFrom(word) : [])
      .filter((link) => !isEmptyNode(link.target))
      .map((link) => ({ word: link.target, probability: link.probability * weight }));
  if (!isSubject) return maxBy(linkedWith(main, 1), ({ probability }) => probability);

  // An aligner that finds no pronoun often links it with the verb, whose ending stands for it.
  const found = [...linkedWith(main, 1), ...[...auxiliaries, node].flatMap((word) => linkedWith(word, INDIRECT_LINK))];
  // Some treebanks hang a subject on the auxiliary; where the source does, the target does too.
  const isKept = (word: Node): boolean => main !== undefined && isAuxiliary(main) && isAuxiliary(word);
  const predicates = found
    .map(({ word, probability }) => ({ word: isKept(word) ? word : predicateOf(target, word), probability }))
    .filter(
      ({ word }) =>
        canTakeSubject(target, word) || (word.upos === main?.upos && links.counterparts(main).includes(word)),
    );
  const best = maxBy(predicates, ({ probability }) => probability);
  return best && best.probability >= UNLINKED_PREDICATE ? best : (unlinkedPredicate(context, node) ?? best);
}

/** The nearest finite verb that lacks a subject, agrees in person and translates no word of the source. */
function unlinkedPredicate({ links, source, target }: Context, pronoun: Node): Governor | undefined {
  const bead = links.beadOf(pronoun);
  const [sourceWords, targetWords] = [wordsIn(source.document, bead.source), wordsIn(target.document, bead.target)];
  const person = source.readings(pronoun)[0]?.person;
  const place = sourceWords.indexOf(pronoun) / sourceWords.length;
  const drift = (word: Node): number => Math.abs(targetWords.indexOf(word) / targetWords.length - place);
  const free = targetWords.filter(
    (word) =>
      word.upos === 'VERB' &&
      relationOf(word) !== 'conj' &&
      links.into(word).length === 0 &&
      isFiniteClause(target, word) &&
      !hasSubject(target, word) &&
      (personOf(target, word) ?? 3) === person &&
      drift(word) <= MOST_DRIFT,
  );
  const word = maxBy(free, (verb) => -drift(verb));
  return word && { word, probability: UNLINKED_PREDICATE };
}

function isAuxiliary(node: Node): boolean {
  return ['aux', 'cop'].includes(relationOf(node));
}

/** A subject hangs on the main word, not on its auxiliary or its reflexive particle. */
function predicateOf(side: Side, word: Node): Node {
  return ((isAuxiliary(word) || relationOf(word) === 'expl') && parentOf(side.sentenceOf(word), word)) || word;
}

/** A predicate's own word and its auxiliaries, as far as they are verbs. */
function verbsOf(side: Side, word: Node): Node[] {
  const auxiliaries = childrenOf(side.sentenceOf(word), word).filter(isAuxiliary);
  return word.upos === 'VERB' || word.upos === 'AUX' ? [word, ...auxiliaries] : auxiliaries;
}

function canTakeSubject(side: Side, word: Node): boolean {
  return side.sentenceOf(word).syntax === 'placeholder' || verbsOf(side, word).length > 0;
}

/** A participle counts as finite: it is the past tense of Slavic languages. */
export function isFiniteClause(side: Side, word: Node): boolean {
  return verbsOf(side, word).some((verb) => !['Inf', 'Ger', 'Conv'].some((form) => hasFeature(verb, 'VerbForm', form)));
}

function personOf(side: Side, word: Node): number | undefined {
  const [stated] = verbsOf(side, word).flatMap(({ feats }) => attribute(feats, 'Person') ?? []);
  return stated === undefined ? undefined : Number(stated);
}

/**
 * Whether a predicate's form allows this pronoun as its dropped subject: it is finite if the source's is, and of the
 * source's person. The third person fits all: it serves for a polite "you", and for "one".
 */
export function canBeSubject({ source, target }: Context, pronoun: Node, predicate: Node): boolean {
  const [original] = sourceGovernors(source, pronoun);
  if (original && isFiniteClause(source, original) && isInfinitive(target, predicate)) return false;
  const person = personOf(target, predicate) ?? 3;
  const inSource = [source.readings(pronoun)[0]?.person, original && personOf(source, original)];
  return person === 3 || inSource[0] === undefined || inSource.includes(person);
}

function isInfinitive(side: Side, word: Node): boolean {
  return verbsOf(side, word).length > 0 && !isFiniteClause(side, word);
}

export function hasSubject(side: Side, word: Node): boolean {
  return ['nsubj', 'csubj'].some((relation) => dependentIn(side, word, relation));
}

/** The verb that states the subject of an infinitive: "wants" in "wants to go". */
export function finitePredicate(side: Side, word: Node): Node {
  let predicate = word;
  while (relationOf(predicate) === 'xcomp' && !isFiniteClause(side, predicate)) {
    const parent = parentOf(side.sentenceOf(word), predicate);
    if (!parent) break;
    predicate = parent;
  }
  return predicate;
}

export function dependentIn(side: Side, governor: Node, relation: string): Node | undefined {
  return childrenOf(side.sentenceOf(governor), governor).find((child) => relationOf(child) === relation);
}
