import type { Node } from '../../document/model.ts';
import { czech } from '../../languages/cs/words.ts';
import type { Pronoun } from '../../languages/language.ts';
import { isCzechPreposition, participleSubjects } from '../../languages/morphology/czech.ts';
import {
  type Agreement,
  GENDERS,
  INFLECTIONS,
  paradigmCells,
  type Weights,
  weightOf,
} from '../../languages/morphology/inflection.ts';
import type { WordKind } from '../../languages/morphology/tags.ts';
import { listedForm } from '../../languages/registry.ts';
import { isTagged } from '../../languages/word-kind.ts';
import { isCapitalized, nounLikelihood, opensSentence } from '../chain/nouns.ts';
import { allows, OBSTACLES, type Rewrite, Spot } from './grammar.ts';

export const COPULA: RegExp = /^(?:je|není|(?:ne)?(?:jsou|bude|budou|byl[aoiy]?|být))$/;
const FUTURE = /^(?:ne)?bud(?:e|ou)$/;
const INFINITIVE = /..(?:[aáěií]|ou|[žšč]e)t$/;
const SPEAKER = /^(?:jsem|jsi|jsme|jste|(?:a|kdy)?by(?:ch|s|chom|ste)|já|my|vy)$/;
const CONJUNCTION = /^(?:a|ale|nebo|že|aby|když|protože)$/;
/** The endings of the regular conjugations, which few nouns share. */
const TYPICAL_PAST = /..(?:[aěi]|nu|[žšč]e)l[aoiy]?$/;
const TYPICAL_PAST_LIKELIHOOD = 0.65;
const ADJECTIVE_SUBJECTS = new Map([
  ['ý', 'MI.sg'],
  ['á', 'F.sg N.pl'],
  ['é', 'N.sg IFN.pl'],
]);

export function clauseOf(spot: Spot): Node[] {
  return spot.clause((form) => CONJUNCTION.test(form));
}

export function spotOf({ words, morphology }: Spot, word: Node): Spot {
  return new Spot(words, word, morphology);
}

/** The chance that a word is of a kind; a name or a word after a preposition is no verb, whatever it ends in. */
export function likelihoodOf(spot: Spot, kind: WordKind): number {
  const isName = isCapitalized(spot.word) && !opensSentence(spot.words, spot.word);
  const afterPreposition = isCzechPreposition(spot.formAt(-1));
  if (isName || afterPreposition || (czech.pronouns.has(spot.form) && spot.form !== 'je')) return 0;
  const likelihood = spot.morphology.kindProbability(spot.word, kind) ?? 0;
  if (kind === 'past') {
    const isTypical = TYPICAL_PAST.test(spot.form) && !isTagged(spot.word) && !spot.morphology.lists(spot.form);
    return /l[aoiy]?$/.test(spot.form) ? Math.max(likelihood, isTypical ? TYPICAL_PAST_LIKELIHOOD : 0) : 0;
  }
  return kind === 'passive' && !/[nt][aoiy]?$/.test(spot.form) ? 0 : likelihood;
}

export const FINITE_KINDS: readonly WordKind[] = ['past', 'present-singular', 'present-plural', 'speaker-verb'];

/** A word that agrees with the subject of its clause, and the subjects that it allows. */
export interface Agreeing {
  word: Node;
  kind: WordKind;
  subjects: Weights;
}

const LEAST_LIKELIHOOD = 0.6;
/** From these probabilities on, a word is reason enough to hold back. */
const POSSIBLE = { noun: 0.3, subject: 0.1, participle: 0.3 };

/** The verb at a spot and, if it is a copula, the participle or adjective that completes it. */
export function predicateAt(verb: Spot): Agreeing[] {
  const { word, form } = verb;
  const predicate: Agreeing[] = [];
  const isA = (spot: Spot, kind: WordKind): boolean => likelihoodOf(spot, kind) > LEAST_LIKELIHOOD;
  const add = (at: Node, kind: WordKind, subjects?: Weights): unknown =>
    subjects && predicate.push({ word: at, kind, subjects });
  if (isA(verb, 'past')) add(word, 'past', participleSubjects(form));
  // Many verbs end in -í in both numbers.
  else if (isA(verb, 'present-singular') && !/[^n]í$/.test(form)) add(word, 'present-singular', paradigmCells('*.sg'));
  else if (isA(verb, 'present-plural') && /(?:ou|ají)$/.test(form)) add(word, 'present-plural', paradigmCells('*.pl'));
  if (!COPULA.test(form)) return predicate;
  const rest = clauseOf(verb)
    .filter(({ ord }) => ord > word.ord)
    .map((next) => spotOf(verb, next));
  // With an infinitive, "bude" only makes the future: what follows belongs to that verb.
  if (FUTURE.test(form) && rest.some((spot) => INFINITIVE.test(spot.form))) return predicate;
  const passive = rest.find((spot) => isA(spot, 'passive'));
  if (passive) add(passive.word, 'passive', participleSubjects(passive.form));
  const last = rest.at(-1);
  const notation = last && rest.length <= 3 && isA(last, 'adjective') && ADJECTIVE_SUBJECTS.get(last.form.slice(-1));
  if (last && notation) add(last.word, 'adjective', paradigmCells(notation));
  return predicate;
}

/** The subjects that every word of a predicate allows, as readings of the pronoun that was dropped. */
export function impliedSubjects(predicate: readonly Agreeing[]): Pick<Pronoun, 'genders' | 'number'>[] {
  return INFLECTIONS.filter(
    (inflection, cell) => inflection.case === 'nom' && predicate.every(({ subjects }) => subjects[cell] > 0),
  ).map(({ gender, number }) => ({ genders: [gender], number }));
}

/**
 * Whether the clause of a verb may have a subject of its own, so that the verb says nothing of a dropped one.
 * Czech objects often look like subjects, so the caller names those that it knows.
 */
export function mayHaveOwnSubject(
  verb: Spot,
  predicate: readonly Agreeing[],
  isObject: (word: Node) => boolean,
): boolean {
  const { words, morphology } = verb;
  const subjects = impliedSubjects(predicate);
  return clauseOf(verb).some((word, position, clause) => {
    const spot = spotOf(verb, word);
    if (predicate.some((part) => part.word === word) || word === verb.word || isObject(word)) return false;
    if (SPEAKER.test(spot.form) || czech.pronouns.get(spot.form)?.some(({ subject }) => subject)) return true;
    if (/\d|^(?:nikdo|někdo|nic|něco|všichni|vše|všechno|každý|mnoho|několik)$/.test(spot.form)) return true;
    const governed = clause
      .slice(Math.max(position - 1, 0), position)
      .some(({ form }) => isCzechPreposition(listedForm(form)));
    if (governed || nounLikelihood(morphology, words, word) < POSSIBLE.noun) return false;
    if (isCapitalized(word) && !opensSentence(words, word)) return true;
    const { weights } = morphology.analyze(words, word.ord - 1);
    return (
      weightOf(weights, (cell) => cell.case === 'nom' && subjects.some((subject) => allows(subject, cell))) >
      POSSIBLE.subject
    );
  });
}

export function isSpeakersClause(verb: Spot): boolean {
  return (
    clauseOf(verb).some((word) => SPEAKER.test(listedForm(word.form))) ||
    likelihoodOf(verb, 'speaker-verb') > LEAST_LIKELIHOOD
  );
}

const PARTICIPLE_ENDINGS = { singular: ['', '', 'a', 'o'], plural: ['i', 'y', 'y', 'a'] };
const ADJECTIVE_ENDINGS = { singular: ['ý', 'ý', 'á', 'é'], plural: [undefined, 'é', 'é', 'á'] };

/** Makes the predicate at a verb agree with another subject of the same number. */
export function rewritePredicate(verb: Spot, wanted: Agreement): Rewrite {
  const predicate = predicateAt(verb);
  const inWantedNumber = impliedSubjects(predicate).some(({ number }) => number === wanted.number);
  if (predicate.length === 0 || !inWantedNumber || mayAgreeFurther(verb, predicate))
    return { obstacle: OBSTACLES.verb };
  const forms = new Map<Node, string>();
  const column = GENDERS.indexOf(wanted.gender);
  for (const { word, kind } of predicate.filter(({ kind }) => !kind.startsWith('present'))) {
    const ending = (kind === 'adjective' ? ADJECTIVE_ENDINGS : PARTICIPLE_ENDINGS)[wanted.number][column];
    if (ending === undefined) return { obstacle: OBSTACLES.predicate };
    const stem = listedForm(word.form).replace(/[aoiyýáé]$/, '');
    // "šel" and its compounds lose their vowel before an ending; other verbs in -šel, such as "slyšel", keep it.
    const isGo = /^(?:ne)?(?:při|ode|na|vy|po|pro|pře|ve|se|do|za|u|obe|roze|přede)?še?l$/.test(stem);
    forms.set(word, (isGo ? stem.replace(/še?l$/, ending ? 'šl' : 'šel') : stem) + ending);
  }
  return { forms };
}

/** Words that may share the subject: another participle in the sentence, "rád", "sám", or a copula's complement. */
function mayAgreeFurther(verb: Spot, predicate: readonly Agreeing[]): boolean {
  const others = verb.words.filter((word) => !predicate.some((part) => part.word === word));
  const hasCopula = clauseOf(verb).some(
    ({ form }) => COPULA.test(listedForm(form)) || /^(?:zůsta|sta|zdá|vypada)l/i.test(form),
  );
  if (hasCopula && predicate.length === 1) return true;
  return others.some((word) => {
    const spot = spotOf(verb, word);
    const sharesEnding = participleSubjects(spot.form) === predicate[0].subjects;
    return (
      /^(?:rád[aoiy]?|sám|sam[aoiy])$/.test(spot.form) ||
      (sharesEnding && likelihoodOf(spot, 'past') > POSSIBLE.participle)
    );
  });
}
