import type { Node } from '../../document/model.ts';
import { sum } from '../../support/collections.ts';
import type { DroppedSubjects, Features } from '../grammar/pronoun-grammar.ts';
import { allows, OBSTACLES, type Rewrite } from '../grammar/pronoun-grammar.ts';
import type { WordInSentence } from '../grammar/word-in-sentence.ts';
import {
  type Agreement,
  GENDERS,
  INFLECTIONS,
  paradigmCells,
  type Weights,
  weightOf,
} from '../morphology/inflection.ts';
import { isCapitalized, nounLikelihood, opensSentence } from '../morphology/noun-likelihood.ts';
import type { WordKind } from '../morphology/tags.ts';
import { listedForm, listedLanguage } from '../registry.ts';
import { isTagged } from '../word-kind.ts';
import { isCzechPreposition, participleSubjects } from './morphology.ts';

const czech = listedLanguage('cs');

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

export function clauseOf(token: WordInSentence): Node[] {
  return token.clause((form) => CONJUNCTION.test(form));
}

/** The chance that a word is of a kind; a name or a word after a preposition is no verb, whatever it ends in. */
export function likelihoodOf(token: WordInSentence, kind: WordKind): number {
  const isName = isCapitalized(token.word) && !opensSentence(token.words, token.word);
  const afterPreposition = isCzechPreposition(token.formAt(-1));
  if (isName || afterPreposition || (czech.pronouns.has(token.form) && token.form !== 'je')) return 0;
  const likelihood = token.morphology.kindProbability(token.word, kind) ?? 0;
  if (kind === 'past') {
    const isTypical = TYPICAL_PAST.test(token.form) && !isTagged(token.word) && !token.morphology.lists(token.form);
    return /l[aoiy]?$/.test(token.form) ? Math.max(likelihood, isTypical ? TYPICAL_PAST_LIKELIHOOD : 0) : 0;
  }
  return kind === 'passive' && !/[nt][aoiy]?$/.test(token.form) ? 0 : likelihood;
}

export const droppedSubjects: DroppedSubjects = {
  finiteness: (token) => sum(FINITE_KINDS, (kind) => likelihoodOf(token, kind)),
  impliedSubjects: (verb) => impliedSubjects(predicateAt(verb)),
  carrierOf: (verb) => (predicateAt(verb).at(-1) ?? verb).word,
  isSpeakersClause,
  mayBeImpersonal: ({ form }) => form.endsWith('lo'),
  mayHaveOwnSubject,
  rewrite: rewritePredicate,
};

export const FINITE_KINDS: readonly WordKind[] = ['past', 'present-singular', 'present-plural', 'speaker-verb'];

/** A word that agrees with the subject of its clause, and the subjects that it allows. */
interface Agreeing {
  word: Node;
  kind: WordKind;
  subjects: Weights;
}

const LEAST_LIKELIHOOD = 0.6;
/** From these probabilities on, a word is reason enough to hold back. */
const POSSIBLE = { noun: 0.3, subject: 0.1, participle: 0.3 };

/** The verb at a token and, if it is a copula, the participle or adjective that completes it. */
function predicateAt(verb: WordInSentence): Agreeing[] {
  const { word, form } = verb;
  const predicate: Agreeing[] = [];
  const isA = (token: WordInSentence, kind: WordKind): boolean => likelihoodOf(token, kind) > LEAST_LIKELIHOOD;
  const add = (at: Node, kind: WordKind, subjects?: Weights): unknown =>
    subjects && predicate.push({ word: at, kind, subjects });
  if (isA(verb, 'past')) add(word, 'past', participleSubjects(form));
  // Many verbs end in -í in both numbers.
  else if (isA(verb, 'present-singular') && !/[^n]í$/.test(form)) add(word, 'present-singular', paradigmCells('*.sg'));
  else if (isA(verb, 'present-plural') && /(?:ou|ají)$/.test(form)) add(word, 'present-plural', paradigmCells('*.pl'));
  if (!COPULA.test(form)) return predicate;
  const rest = clauseOf(verb)
    .filter(({ ord }) => ord > word.ord)
    .map((next) => verb.moveTo(next));
  // With an infinitive, "bude" only makes the future: what follows belongs to that verb.
  if (FUTURE.test(form) && rest.some((token) => INFINITIVE.test(token.form))) return predicate;
  const passive = rest.find((token) => isA(token, 'passive'));
  if (passive) add(passive.word, 'passive', participleSubjects(passive.form));
  const last = rest.at(-1);
  const notation = last && rest.length <= 3 && isA(last, 'adjective') && ADJECTIVE_SUBJECTS.get(last.form.slice(-1));
  if (last && notation) add(last.word, 'adjective', paradigmCells(notation));
  return predicate;
}

/** The subjects that every word of a predicate allows, as readings of the pronoun that was dropped. */
function impliedSubjects(predicate: readonly Agreeing[]): Features[] {
  return INFLECTIONS.filter(
    (inflection, cell) => inflection.case === 'nom' && predicate.every(({ subjects }) => subjects[cell] > 0),
  ).map(({ gender, number }) => ({ genders: [gender], number }));
}

/** Whether the clause of a verb may have a subject of its own, so that the verb says nothing of a dropped one. */
function mayHaveOwnSubject(verb: WordInSentence, isObject: (word: Node) => boolean): boolean {
  const predicate = predicateAt(verb);
  const { words, morphology } = verb;
  const subjects = impliedSubjects(predicate);
  return clauseOf(verb).some((word, position, clause) => {
    const token = verb.moveTo(word);
    if (predicate.some((part) => part.word === word) || word === verb.word || isObject(word)) return false;
    if (SPEAKER.test(token.form) || czech.pronouns.get(token.form)?.some(({ subject }) => subject)) return true;
    if (/\d|^(?:nikdo|někdo|nic|něco|všichni|vše|všechno|každý|mnoho|několik)$/.test(token.form)) return true;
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

function isSpeakersClause(verb: WordInSentence): boolean {
  return (
    clauseOf(verb).some((word) => SPEAKER.test(listedForm(word.form))) ||
    likelihoodOf(verb, 'speaker-verb') > LEAST_LIKELIHOOD
  );
}

const PARTICIPLE_ENDINGS = { singular: ['', '', 'a', 'o'], plural: ['i', 'y', 'y', 'a'] };
const ADJECTIVE_ENDINGS = { singular: ['ý', 'ý', 'á', 'é'], plural: [undefined, 'é', 'é', 'á'] };

/** Makes the predicate at a verb agree with another subject of the same number. */
export function rewritePredicate(verb: WordInSentence, wanted: Agreement): Rewrite {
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
function mayAgreeFurther(verb: WordInSentence, predicate: readonly Agreeing[]): boolean {
  const others = verb.words.filter((word) => !predicate.some((part) => part.word === word));
  const hasCopula = clauseOf(verb).some(
    ({ form }) => COPULA.test(listedForm(form)) || /^(?:zůsta|sta|zdá|vypada)l/i.test(form),
  );
  if (hasCopula && predicate.length === 1) return true;
  return others.some((word) => {
    const token = verb.moveTo(word);
    const sharesEnding = participleSubjects(token.form) === predicate[0].subjects;
    return (
      /^(?:rád[aoiy]?|sám|sam[aoiy])$/.test(token.form) ||
      (sharesEnding && likelihoodOf(token, 'past') > POSSIBLE.participle)
    );
  });
}
