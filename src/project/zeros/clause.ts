import type { Node } from '../../document/model.ts';
import { attribute, hasFeature, isEmptyNode } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import { maxBy } from '../../support/collections.ts';
import type { ClassifiedText } from '../refined/classified-text.ts';
import type { IndexedPair } from '../refined/evidence.ts';
import { governorsOf, isAuxiliary, type Role } from '../refined/source-pronoun.ts';

export interface Governor {
  word: Node;
  /** From 0 to 1: how surely it translates the source's governor. */
  probability: number;
}

/** How much a link counts when it is not the main word's: an auxiliary's, or the pronoun's own. */
const INDIRECT_LINK = 0.85;
const UNLINKED_PREDICATE = 0.4;
/** A predicate without a link may lie this far from its expected place. */
const MOST_DRIFT = { share: 0.3, words: 40 };

/** The target word that governs what a source node's governor does. */
export function targetGovernor(pair: IndexedPair, node: Node, role: Role): Governor | undefined {
  const { links, source, target } = pair;
  const [main, ...auxiliaries] = governorsOf(source, node, role);
  const linkedWith = (word: Node | undefined, weight: number): Governor[] =>
    (word ? links.possibleFrom(word) : [])
      .filter((link) => !isEmptyNode(link.target))
      .map((link) => ({ word: link.target, probability: link.probability * weight }));
  if (role !== 'subject') return maxBy(linkedWith(main, 1), ({ probability }) => probability);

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
  return best && best.probability >= UNLINKED_PREDICATE ? best : (unlinkedPredicate(pair, node) ?? best);
}

/** The nearest finite verb that lacks a subject, agrees in person and translates no word of the source. */
function unlinkedPredicate({ links, source, target }: IndexedPair, pronoun: Node): Governor | undefined {
  const bead = links.beadOf(pronoun);
  const [from, to] = [source.positionsIn(bead.source), target.positionsIn(bead.target)];
  const person = source.readings(pronoun)[0]?.person;
  const size = to.end - to.start;
  const place = to.start + (size * (source.positionOf(pronoun) - from.start)) / (from.end - from.start);
  const reach = Math.min(MOST_DRIFT.share * size, MOST_DRIFT.words);
  const near = target.words.slice(Math.max(to.start, Math.ceil(place - reach)), Math.min(to.end, place + reach + 1));
  const free = near.filter(
    (word) =>
      word.upos === 'VERB' &&
      relationOf(word) !== 'conj' &&
      links.into(word).length === 0 &&
      isFiniteClause(target, word) &&
      !hasSubject(target, word) &&
      (personOf(target, word) ?? 3) === person,
  );
  const word = maxBy(free, (verb) => -Math.abs(target.positionOf(verb) - place));
  return word && { word, probability: UNLINKED_PREDICATE };
}

/** A subject hangs on the main word, not on its auxiliary, its reflexive particle or a light verb's noun. */
export function predicateOf(text: ClassifiedText, word: Node): Node {
  const serves = isAuxiliary(word) || relationOf(word) === 'expl' || word.deprel === 'compound:lvc';
  return (serves && text.parentOf(word)) || word;
}

/** A predicate's own word and its auxiliaries, as far as they are verbs. */
function verbsOf(text: ClassifiedText, word: Node): Node[] {
  const auxiliaries = childrenOf(text.sentenceOf(word), word).filter(isAuxiliary);
  return word.upos === 'VERB' || word.upos === 'AUX' ? [word, ...auxiliaries] : auxiliaries;
}

function canTakeSubject(text: ClassifiedText, word: Node): boolean {
  return text.sentenceOf(word).syntax === 'placeholder' || verbsOf(text, word).length > 0;
}

/** A participle counts as finite: it is the past tense of Slavic languages. */
export function isFiniteClause(text: ClassifiedText, word: Node): boolean {
  return verbsOf(text, word).some((verb) => !['Inf', 'Ger', 'Conv'].some((form) => hasFeature(verb, 'VerbForm', form)));
}

function personOf(text: ClassifiedText, word: Node): number | undefined {
  const [stated] = verbsOf(text, word).flatMap(({ feats }) => attribute(feats, 'Person') ?? []);
  return stated === undefined ? undefined : Number(stated);
}

/**
 * Whether a predicate's form allows this pronoun as its dropped subject: it is finite if the source's is, and of the
 * source's person. The third person fits all: it serves for a polite "you", and for "one".
 */
export function canBeSubject({ source, target }: IndexedPair, pronoun: Node, predicate: Node): boolean {
  const [original] = governorsOf(source, pronoun);
  if (original && isFiniteClause(source, original) && isInfinitive(target, predicate)) return false;
  const person = personOf(target, predicate) ?? 3;
  const inSource = [source.readings(pronoun)[0]?.person, original && personOf(source, original)];
  return person === 3 || inSource[0] === undefined || inSource.includes(person);
}

function isInfinitive(text: ClassifiedText, word: Node): boolean {
  return verbsOf(text, word).length > 0 && !isFiniteClause(text, word);
}

export function hasSubject(text: ClassifiedText, word: Node): boolean {
  return ['nsubj', 'csubj'].some((relation) => dependentIn(text, word, relation));
}

/** The verb that states the subject of an infinitive: "wants" in "wants to go". */
export function finitePredicate(text: ClassifiedText, word: Node): Node {
  let predicate = word;
  while (relationOf(predicate) === 'xcomp' && !isFiniteClause(text, predicate)) {
    const parent = parentOf(text.sentenceOf(word), predicate);
    if (!parent) break;
    predicate = parent;
  }
  return predicate;
}

export function dependentIn(text: ClassifiedText, governor: Node, relation: string): Node | undefined {
  return childrenOf(text.sentenceOf(governor), governor).find((child) => relationOf(child) === relation);
}
