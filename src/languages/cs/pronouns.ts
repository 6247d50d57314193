import type { Role } from '../grammar/pronoun-grammar.ts';
import {
  columnOf,
  OBSTACLES,
  type PronounGrammar,
  type Reading,
  type Rewrite,
  replacing,
} from '../grammar/pronoun-grammar.ts';
import type { WordInSentence } from '../grammar/word-in-sentence.ts';
import type { Pronoun } from '../language.ts';
import { type Agreement, cellsByForm, GENDERS, weightIn } from '../morphology/inflection.ts';
import { nounLikelihood } from '../morphology/noun-likelihood.ts';
import { listedForm, listedLanguage } from '../registry.ts';
import { casesGovernedBy, isCzechPreposition } from './morphology.ts';
import { COPULA, clauseOf, droppedSubjects, FINITE_KINDS, likelihoodOf, rewritePredicate } from './predicates.ts';

const czech = listedLanguage('cs');

export const pronouns: PronounGrammar = {
  language: czech,
  valid: {
    personal: ['personal', 'demonstrative', 'possessive', 'reflexive'],
    possessive: ['possessive', 'reflexive-possessive', 'personal', 'reflexive'],
    reflexive: ['reflexive', 'reflexive-possessive', 'personal'],
  },
  unmarked: 'neuter',
  pastTense: /^\p{L}+[aeěiyu]l[aoiy]?$|[šhdks]l[aoiy]?$/u,
  readings,
  rewrite,
  droppedSubjects,
  binding: {
    mayBeNominative: ({ form }) => /^(?:svůj|svá|svoje|své|sví|svoji)$/.test(form),
    isSpeakersClause: droppedSubjects.isSpeakersClause,
    mayBePassive: (token) => clauseOf(token).some(({ form }) => /^byl[aoiy]?$/.test(listedForm(form))),
  },
};

/** "sám" translates the emphatic "himself". */
const EMPHATIC = new Map<string, Pick<Pronoun, 'genders' | 'number'>>([
  ['sám', { genders: ['masculine', 'inanimate'], number: 'singular' }],
  ['sama', { genders: ['feminine', 'neuter'] }],
  ['samo', { genders: ['neuter'], number: 'singular' }],
  ['sami', { number: 'plural' }],
  ['samy', { number: 'plural' }],
]);

function readings(token: WordInSentence): Reading[] {
  const emphatic = EMPHATIC.get(token.form);
  if (emphatic) return [{ ...emphatic, kind: 'reflexive', subject: false, plausibility: 0.8 }];
  return (czech.pronouns.get(token.form) ?? []).map((reading) => ({
    ...reading,
    plausibility: plausibility(token, reading),
    neutral: reading.kind === 'demonstrative' && isNeutral(token),
  }));
}

function precedesNoun(token: WordInSentence): boolean {
  const next = token.at(1);
  if (!next) return false;
  const isAdjective = (token.morphology.kindProbability(next, 'adjective') ?? 0) > 0.5;
  return isAdjective || nounLikelihood(token.morphology, token.words, next) > 0.5;
}

function plausibility(token: WordInSentence, { kind }: Pronoun): number {
  if (token.form === 'je') {
    const hasOtherVerb = clauseOf(token).some(
      (word) =>
        word !== token.word &&
        (/t$/.test(word.form) || FINITE_KINDS.some((finite) => likelihoodOf(token.moveTo(word), finite) > 0.5)),
    );
    return hasOtherVerb ? 0.7 : 0.05;
  }
  if (token.form === 'jeho') return (kind === 'possessive') === precedesNoun(token) ? 1 : 0.4;
  if (kind === 'relative') return 0.25;
  if (kind !== 'demonstrative') return 1;
  // "to, že" and "tím, co" announce a clause.
  if (token.formAt(1) === ',' && /^(?:že|co|aby|jak|zda|kdo|kte\p{L}+)$/u.test(token.formAt(2))) return 0.1;
  return precedesNoun(token) && token.form !== 'to' ? 0.05 : 0.7;
}

/** "Je to dobrý film" and "byla to chyba" are right for any gender; so is "to" for what has been said. */
function isNeutral(token: WordInSentence): boolean {
  if (!/^to(?:to|hle)?$/.test(token.form)) return false;
  const clause = clauseOf(token);
  const firstPreposition = clause.findIndex(({ form }) => isCzechPreposition(listedForm(form)) && form !== 'se');
  const core = firstPreposition < 0 ? clause : clause.slice(0, firstPreposition);
  const hasNoun = core.some((word) => nounLikelihood(token.morphology, token.words, word) > 0.5);
  return hasNoun && clause.some(({ form }) => COPULA.test(listedForm(form)));
}

/** Masculine, feminine, neuter and plural, each with its variants; the first is the one written. */
const BARE = {
  dat: ['mu jemu', 'jí', 'mu jemu', 'jim'],
  acc: ['ho jej jeho', 'ji', 'ho jej je', 'je'],
};
const AFTER_PREPOSITION = {
  gen: ['něj něho', 'ní', 'něj něho', 'nich'],
  dat: ['němu', 'ní', 'němu', 'nim'],
  acc: ['něj něho', 'ni', 'něj ně', 'ně'],
  loc: ['něm', 'ní', 'něm', 'nich'],
  ins: ['ním', 'ní', 'ním', 'nimi'],
};
const SUBJECTS = { singular: ['on', 'on', 'ona', 'ono'], plural: ['oni', 'ony', 'ony', 'ona'] };

function rewrite(token: WordInSentence, reading: Reading, _role: Role, wanted: Agreement): Rewrite {
  if (reading.kind === 'possessive') return rewritePossessive(token, wanted);
  if (reading.kind !== 'personal') return { obstacle: OBSTACLES.wording };
  if (reading.subject) return rewriteSubject(token, wanted);
  const governed = casesGovernedBy(token.formAt(-1));
  // Reflexive verbs such as "bát se" take the genitive, which "ho" hides and "ji" does not.
  const mayBeGenitive =
    !governed && /^(?:ho|jej|jeho|jí)$/.test(token.form) && clauseOf(token).some(({ form }) => form === 'se');
  const rows = Object.entries(governed ? AFTER_PREPOSITION : BARE).filter(
    ([name, cells]) => (governed?.includes(name) ?? true) && cells.some((cell) => cell.split(' ').includes(token.form)),
  );
  const [form, ...others] = new Set(rows.map(([, cells]) => cells[columnOf(wanted)].split(' ')[0]));
  return form && others.length === 0 && !mayBeGenitive ? replacing(token.word, form) : { obstacle: OBSTACLES.case };
}

function rewriteSubject(token: WordInSentence, wanted: Agreement): Rewrite {
  const verb = clauseOf(token)
    .map((word) => token.moveTo(word))
    .find((candidate) => FINITE_KINDS.some((kind) => likelihoodOf(candidate, kind) > 0.5));
  const predicate = verb ? rewritePredicate(verb, wanted) : { obstacle: OBSTACLES.verb };
  if ('obstacle' in predicate) return predicate;
  return {
    forms: new Map([[token.word, SUBJECTS[wanted.number][GENDERS.indexOf(wanted.gender)]], ...predicate.forms]),
  };
}

/** Of the three possessives only "její" inflects, for the thing possessed. */
const HER = cellsByForm({
  '*.*.nom,voc IFN.sg.acc F.sg *.pl.acc': 'její',
  'MIN.sg.gen M.sg.acc': 'jejího',
  'MIN.sg.dat': 'jejímu',
  'MIN.sg.loc,ins *.pl.dat': 'jejím',
  '*.pl.gen,loc': 'jejích',
  '*.pl.ins': 'jejími',
});
const SURE_OF_CASE = 0.85;

function rewritePossessive(token: WordInSentence, wanted: Agreement): Rewrite {
  if (wanted.number === 'plural') return replacing(token.word, 'jejich');
  if (wanted.gender !== 'feminine') return replacing(token.word, 'jeho');
  const { words, word, morphology } = token;
  const possessed = words.slice(word.ord, word.ord + 3).find((next) => nounLikelihood(morphology, words, next) > 0.5);
  const weights = possessed ? morphology.analyze(words, possessed.ord - 1).weights : [];
  for (const [form, cells] of HER) {
    if (weightIn(weights, cells) >= SURE_OF_CASE) return replacing(word, form);
  }
  return { obstacle: OBSTACLES.case };
}
