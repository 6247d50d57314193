import type { Bead } from '../../document/alignment.ts';
import { wordsIn } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { isCapitalized, opensSentence } from '../../languages/morphology/noun-likelihood.ts';
import { listedForm } from '../../languages/registry.ts';
import { maxBy } from '../../support/collections.ts';
import type { ParsedPair } from '../check.ts';
import { subjectOf } from '../gender/roles.ts';

export type Address = 'formal' | 'informal';

/** A word of the translation that addresses somebody. */
export interface Mark {
  word: Node;
  address: Address;
  isPronoun: boolean;
  bead: Bead;
  /** The word of the source that it translates, or one nearby. */
  original: Node;
}

const YOU = /^(?:you|your|yours|yourself|yourselves|u|ur|ya)$/i;
const SEVERAL =
  /\b(?:you (?:guys|all|both|two|three|people|lot)|(?:all|both|any|some|many|those|one|none|each|most) of you|y'all|yourselves|guys|folks|(?:every|any)(?:one|body)(?! else)|gentlemen|ladies)\b/i;
/** It is said to everybody, and stands in titles. */
const GREETING = /^welcome$/i;
const LIKELY = 0.6;
const POSSIBLE = 0.15;

export function marksOf(pair: ParsedPair): Mark[] {
  return pair.beads.flatMap((bead) => {
    const source = wordsIn(pair.source, bead.source);
    if (source.length === 0 || (pair.faults.get(bead) ?? 'incomplete') !== 'incomplete') return [];
    const words = wordsIn(pair.target, bead.target);
    return words.flatMap((word, at) => {
      const ofPronoun = pronounAddress(pair, word);
      const address = ofPronoun ?? verbAddress(pair, word);
      if (!address) return [];
      const linked = [word, pair.trees.target.parent(word), words[at + 1], words[at - 1]].flatMap((near) =>
        near ? pair.sourcesOf(near) : [],
      );
      const original = linked[0] ?? source[Math.floor((at * source.length) / words.length)];
      const mayBePlural = address === 'formal' && pair.table.address.formalVerb === 'plural';
      return mayBePlural && speaksToSeveral(pair, original)
        ? []
        : { word, address, isPronoun: ofPronoun !== undefined, bead, original };
    });
  });
}

function speaksToSeveral({ source, trees }: ParsedPair, { sentence, ord }: Node): boolean {
  const reach = 40;
  const words = source.sentences[sentence].words.slice(Math.max(ord - reach, 0), ord + reach);
  const isGroup = (word: Node): boolean =>
    trees.source.relation(word) === 'vocative' && trees.source.chance(word, 'Number', 'Plur') > LIKELY;
  return words.some(isGroup) || SEVERAL.test(words.map(({ form }) => form).join(' '));
}

function pronounAddress(pair: ParsedPair, word: Node): Address | undefined {
  const { informal, formal, formalHasCapital } = pair.table.address;
  const form = listedForm(word.form);
  const address = informal.test(form) ? 'informal' : formal.test(form) ? 'formal' : undefined;
  if (!address) return undefined;
  const originals = pair.sourcesOf(word);
  if (address === 'formal' && formalHasCapital) {
    if (!isCapitalized(word)) return undefined;
    if (!opensSentence(pair.target.sentences[word.sentence].words, word)) return address;
    // At the start of a sentence, only the source tells the polite "your" from the familiar "you" of several.
    const isPossessive = pair.grammar.language.pronouns.get(form)?.some(({ kind }) => kind === 'possessive');
    return originals.some(({ form }) => (isPossessive ? /^your/i : YOU).test(form)) ? address : undefined;
  }
  if (originals.some(({ form }) => YOU.test(form))) return address;
  const readings = pair.grammar.language.pronouns.get(form) ?? [];
  const isNoun = pair.trees.target.chance(word, 'UPOS', 'NOUN', 'PROPN', 'X') > 0.5;
  // In an exclamation it addresses nobody.
  const before = pair.target.sentences[word.sentence].words[word.ord - 2];
  const isExclaimed = before && pair.trees.target.upos(before) === 'INTJ';
  return !isNoun && !isExclaimed && readings.every(({ person }) => person === 2) ? address : undefined;
}

/** "Sorry" becomes a command, which the parser seldom knows for one. */
function formulaAddress({ table, trees }: ParsedPair, word: Node): Address | undefined {
  const next = trees.target.next(word);
  if (next && /\p{L}/u.test(next.form)) return undefined;
  const pair = table.address.formulas?.split(' ').find((each) => each.split('/').includes(listedForm(word.form)));
  return pair === undefined ? undefined : pair.startsWith(`${listedForm(word.form)}/`) ? 'informal' : 'formal';
}

function verbAddress(pair: ParsedPair, word: Node): Address | undefined {
  const { target: tree } = pair.trees;
  const formula = formulaAddress(pair, word);
  if (formula || !/^(?:VERB|AUX)$/.test(tree.upos(word))) return formula;
  if (pair.sourcesOf(word).some(({ form }) => GREETING.test(form))) return undefined;
  const { formalVerb, formalVerbs, informalVerbs } = pair.table.address;
  const form = listedForm(word.form);
  const isSecond = tree.chance(word, 'Person', '2') > LIKELY;
  const isToYou = (): boolean => pair.sourcesOf(word).some((original) => isSaidOfYou(pair, original));
  if (formalVerb === 'plural' && formalVerbs?.test(form) && (isSecond || isToYou())) return 'formal';
  if (isSecond && tree.chance(word, 'Number', 'Sing') > LIKELY && informalVerbs.test(form)) {
    const isSure = tree.chance(word, 'Person', '2') > 0.9 && formalVerb === 'plural' && !hasOtherSubject(pair, word);
    return isSure || isToYou() ? 'informal' : undefined;
  }
  const isCommanded = pair.table.address.informalCommands?.test(form) && tree.children(word, 'nsubj').length === 0;
  if (isCommanded && pair.sourcesOf(word).some((each) => isSaidOfYou(pair, each) && !youOf(pair, each)))
    return 'informal';
  const mayCommand = tree.chance(word, 'Person', '2') > POSSIBLE && tree.chance(word, 'Number', 'Plur') < POSSIBLE;
  if (formalVerb === 'plural' && mayCommand && informalVerbs.test(form) && isToYou()) return 'informal';
  if (formalVerb !== 'third' || !formalVerbs?.test(form) || !isToYou()) return undefined;
  const head = (/^(?:aux|cop)$/.test(tree.relation(word)) && tree.parent(word)) || word;
  // "se puede" and "te gusta" are in the third person too.
  const clause = [head, ...tree.children(head, 'xcomp')].flatMap((verb) => tree.children(verb));
  const mayHaveSubject = clause.some(
    (child) => /^(?:[nc]subj|expl)$/.test(tree.relation(child)) || tree.upos(child) === 'PRON',
  );
  const isThird = tree.chance(word, 'Person', '3') > 0.9 && tree.chance(word, 'Number', 'Sing') > LIKELY;
  const original = maxBy(pair.sourcesOf(word), (each) => Number(isSaidOfYou(pair, each)));
  // A familiar command looks like a statement in the third person, and a formal one like a subjunctive.
  const isCommand = original && !youOf(pair, original);
  const isFormal = !isCommand || tree.chance(word, 'Mood', 'Sub') > LIKELY;
  return isThird && isFormal && !mayHaveSubject && /^(?:root|conj|parataxis)$/.test(tree.relation(head))
    ? 'formal'
    : undefined;
}

/** "as I put" may become "as you put", which is said of anybody. */
function hasOtherSubject(pair: ParsedPair, verb: Node): boolean {
  return pair
    .sourcesOf(verb)
    .some((word) => subjectOf(pair.trees.source, predicateOf(pair, word)) && !youOf(pair, word));
}

function predicateOf({ trees: { source } }: ParsedPair, word: Node): Node {
  return (/^(?:aux|cop|nsubj)$/.test(source.relation(word)) && source.parent(word)) || word;
}

function youOf(pair: ParsedPair, word: Node): boolean {
  return YOU.test(subjectOf(pair.trees.source, predicateOf(pair, word))?.form ?? '');
}

/** Whether an English word is part of a command, or of a predicate whose subject is "you". */
function isSaidOfYou(pair: ParsedPair, word: Node): boolean {
  const { source } = pair.trees;
  const predicate = predicateOf(pair, word);
  if (subjectOf(source, predicate)) return youOf(pair, word);
  const isBare =
    /^(?:root|conj|parataxis|ccomp)$/.test(source.relation(predicate)) && source.upos(predicate) === 'VERB';
  return source.chance(word, 'Mood', 'Imp') > 0.5 || (isBare && !/(?:ing|ed|[^s]s)$/.test(predicate.form));
}
