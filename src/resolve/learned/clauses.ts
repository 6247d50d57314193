import { attribute } from '../../document/node.ts';
import { amount, category, combined, type Feature } from '../../learn/neural/features.ts';
import type { ParsedWord } from '../../parse/parser.ts';
import { ABSENT, COLUMNS } from '../../parse/tag-set.ts';
import type { WordInReading } from './mention-features.ts';
import type { Tree } from './tree.ts';

/** What a predicted tree says of a predicate's subject. A predicate is the word on which the subject would hang. */

type Word = Pick<ParsedWord, 'upos' | 'feats' | 'deprel'>;

interface Parse<Own extends Word = Word> {
  words: readonly Own[];
  tree: Tree;
}

const AUXILIARY = /^(aux|cop)/;
const SUBJECT = /^[nc]subj/;
/** Where verbs have no finite form, as in Chinese, only these clauses are taken to want a subject. */
const MAIN_CLAUSE = /^(root|ccomp|parataxis)$/;
const NO_PREDICATE = /^(aux|cop|nsubj|amod|fixed|compound|case|mark|discourse)/;

const has = ({ feats }: Word, feature: string): boolean => feats.includes(feature);

function dependents({ words, tree }: Parse, word: number, relation: RegExp): number[] {
  return tree.children[word].filter((child) => relation.test(words[child].deprel));
}

/** An auxiliary's or a copula's main word, and any other word itself. */
export function predicateOf({ words, tree }: Parse, verb: number): number {
  return AUXILIARY.test(words[verb].deprel) && tree.governors[verb] >= 0 ? tree.governors[verb] : verb;
}

/** The word that shows the subject's person. An active participle will do: it is the past tense of Slavic languages. */
export function finiteVerbOf(parse: Parse, predicate: number): number | undefined {
  const { words } = parse;
  const own = words[predicate];
  const verbs = dependents(parse, predicate, AUXILIARY);
  if (own.upos === 'VERB' || own.upos === 'AUX') verbs.push(predicate);
  if (verbs.length === 0) return undefined;
  const isBare = (word: Word): boolean => !has(word, 'VerbForm=') && MAIN_CLAUSE.test(own.deprel);
  return (
    verbs.find((verb) => has(words[verb], 'Person=')) ??
    verbs.find((verb) => has(words[verb], 'VerbForm=Fin')) ??
    verbs.find((verb) => has(words[verb], 'Tense=Past') && has(words[verb], 'Voice=Act')) ??
    verbs.find((verb) => isBare(words[verb]))
  );
}

function hasSubject(parse: Parse, predicate: number): boolean {
  return [predicate, ...dependents(parse, predicate, AUXILIARY)].some((word) =>
    dependents(parse, word, SUBJECT).some((subject) => parse.words[subject].upos !== 'AUX'),
  );
}

/** A clause after a mark of its own, and without "and", stands for itself. */
function isSetOff(parse: Parse, predicate: number): boolean {
  const { words, tree } = parse;
  const start = tree.firsts[predicate];
  return words[start - 1]?.upos === 'PUNCT' && words[start].upos !== 'CCONJ';
}

export const SUBJECT_STATES = ['stated', 'shared', 'impersonal', 'third', 'speaker'] as const;

/**
 * Where a finite clause has its subject: in a word of its own, in the first of coordinated clauses, nowhere, or left
 * out, in the third person or in another. None for any other word.
 */
export function subjectState(parse: Parse, predicate: number): (typeof SUBJECT_STATES)[number] | undefined {
  const { words, tree } = parse;
  const own = words[predicate];
  const finite = NO_PREDICATE.test(own.deprel) ? undefined : finiteVerbOf(parse, predicate);
  if (finite === undefined) return undefined;
  const verb = words[finite];
  const isSpeaker = /Person=[12]/.test(verb.feats);
  if (hasSubject(parse, predicate)) return 'stated';
  if (own.deprel === 'xcomp' && !has(verb, 'Person=')) return undefined;
  const first =
    own.deprel === 'conj' && !isSetOff(parse, predicate) ? finiteVerbOf(parse, tree.governors[predicate]) : undefined;
  const formOf = ({ feats }: Word): string => `${attribute(feats, 'Person') ?? 3} ${attribute(feats, 'Number')}`;
  if (first !== undefined && formOf(words[first]) === formOf(verb)) return 'shared';
  if (isSpeaker) return 'speaker';
  const isNeuter = [own, verb].some(
    (word) => word.upos !== 'NOUN' && has(word, 'Gender=Neut') && has(word, 'Number=Sing'),
  );
  return isNeuter || own.upos === 'ADV' ? 'impersonal' : 'third';
}

const hasDependent = (name: string, relation: RegExp): Feature<WordInReading> =>
  amount(`has ${name}`, ({ reading, word }) =>
    reading.tree.children[word].some((child) => relation.test(reading.words[child].deprel)),
  );

/** Since version 2 of the format. */
export const CLAUSE_FEATURES: Feature<WordInReading> = combined<WordInReading>(
  category('subject', SUBJECT_STATES, ({ reading, word }) => subjectState(reading, word)),
  hasDependent('a subject', SUBJECT),
  hasDependent('an auxiliary', AUXILIARY),
  hasDependent('an expletive', /^expl/),
  hasDependent('an object', /^obj/),
  hasDependent('a complement', /^[cx]comp/),
  hasDependent('a subordinator', /^mark/),
  hasDependent('a determiner', /^(det|nmod:poss)/),
  hasDependent('a preposition', /^case/),
);

const columnOf = (name: string): number => COLUMNS.findIndex((column) => column.name === name);
const only = (column: number, value: string): Float32Array =>
  Float32Array.from(COLUMNS[column].values, (other) => Number(other === value));
const PRONOUN_TAGS = COLUMNS.map(({ name }, column) => only(column, { UPOS: 'PRON', PronType: 'Prs' }[name] ?? ABSENT));
const THIRD_PERSON = only(columnOf('Person'), '3');

/** The verb or adjective of a predicate that shows this feature of its subject. */
export function agreeingWord<Own extends Word>(parse: Parse<Own>, predicate: number, feature: string): Own | undefined {
  const { words } = parse;
  const own = words[predicate];
  const auxiliaries = dependents(parse, predicate, AUXILIARY).map((word) => words[word]);
  // The participle of "ha cantado" agrees with nothing, and a noun has a gender of its own.
  const isPerfect = own.upos === 'VERB' && !has(own, 'Voice=') && !auxiliaries.some(({ deprel }) => deprel !== 'aux');
  const agreeing = [
    words[finiteVerbOf(parse, predicate) ?? predicate],
    ...auxiliaries,
    ...(own.upos === 'ADJ' || (own.upos === 'VERB' && !isPerfect) ? [own] : []),
  ];
  return agreeing.find((word) => word.upos !== 'NOUN' && has(word, `${feature}=`));
}

/** The pronoun that a predicate's dropped subject would be, as far as its verbs and adjectives agree with that. */
export function droppedPronoun(parse: Parse<ParsedWord>, predicate: number): ParsedWord {
  const own = parse.words[predicate];
  const finite = parse.words[finiteVerbOf(parse, predicate) ?? predicate];
  const tags = [...PRONOUN_TAGS];
  const feats = ['Gender', 'Number', 'Person'].flatMap((name) => {
    const column = columnOf(name);
    const marked = agreeingWord(parse, predicate, name);
    if (marked) tags[column] = marked.tags[column];
    // A form with a number but no person, like a Slavic past tense without its auxiliary, is of the third.
    else if (name === 'Person' && has(finite, 'Number=')) {
      tags[column] = THIRD_PERSON;
      return 'Person=3';
    }
    return marked ? `${name}=${attribute(marked.feats, name)}` : [];
  });
  return {
    ...own,
    upos: 'PRON',
    feats: [...feats, 'PronType=Prs'].join('|'),
    parent: predicate + 1,
    deprel: 'nsubj',
    tags,
  };
}

/** The word before which a dropped subject stands: the finite verb, or the first of the clitics before it. */
export function zeroPlace(parse: Parse, predicate: number): number {
  const { words, tree } = parse;
  const verb = finiteVerbOf(parse, predicate) ?? predicate;
  let place = words[predicate].upos === 'VERB' ? Math.min(verb, predicate) : verb;
  // The parser may take "la" before a verb for an article.
  const isClitic = (word: Word): boolean =>
    (word.upos === 'PRON' && has(word, 'PronType=Prs')) || (word.upos === 'DET' && words[predicate].upos === 'VERB');
  const leansOnVerb = (word: number): boolean =>
    tree.governors[word] === predicate &&
    tree.children[word].length === 0 &&
    (AUXILIARY.test(words[word].deprel) || isClitic(words[word]));
  while (place > 0 && leansOnVerb(place - 1)) place--;
  return place;
}
