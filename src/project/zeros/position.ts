import type { Node, Sentence } from '../../document/model.ts';
import { attribute } from '../../document/node.ts';
import { childrenOf, relationOf } from '../../document/tree.ts';
import { agreeingWord, zeroPlace } from '../../resolve/learned/clauses.ts';
import { Tree } from '../../resolve/learned/tree.ts';
import type { ClassifiedText } from '../refined/classified-text.ts';
import { kindSet } from '../refined/word-profile.ts';

const OPENS_PHRASE = kindSet('article', 'determiner', 'possessive', 'preposition', 'contraction');
const INSIDE_PHRASE = /^(?:det|amod|nummod|nmod|compound|case)$/;

const parses = new WeakMap<Sentence, { words: readonly Node[]; tree: Tree }>();

function parseOf(sentence: Sentence): { words: readonly Node[]; tree: Tree } {
  const parse = parses.get(sentence) ?? { words: sentence.words, tree: new Tree(sentence.words) };
  parses.set(sentence, parse);
  return parse;
}

/**
 * The word before which a predicate's dropped subject or object stands: its verb, or the clitics before that. Where no
 * verb is known, it is the first word of the predicate's phrase.
 */
export function wordAfterZero(text: ClassifiedText, predicate: Node): Node {
  const sentence = text.sentenceOf(predicate);
  const { words } = sentence;
  if (!text.isParsed(predicate)) {
    let first = predicate;
    while (text.isPlainly(text.neighbour(first, -1), OPENS_PHRASE)) first = words[first.ord - 2];
    return first;
  }
  const parse = parseOf(sentence);
  const verb = words[zeroPlace(parse, predicate.ord - 1)];
  if (verb !== predicate || predicate.upos === 'VERB') return verb;
  const modifier = childrenOf(sentence, predicate).find(
    (word) => word.emptyOrd === 0 && INSIDE_PHRASE.test(relationOf(word)),
  );
  return modifier && modifier.ord < predicate.ord ? words[parse.tree.firsts[modifier.ord - 1]] : predicate;
}

/** A feature of its subject that a predicate's verbs or adjectives show. */
export function shownBy(text: ClassifiedText, predicate: Node, feature: string): string | undefined {
  if (!text.isParsed(predicate)) return undefined;
  const word = agreeingWord(parseOf(text.sentenceOf(predicate)), predicate.ord - 1, feature);
  return word && attribute(word.feats, feature);
}
