import { czech } from '../../languages/cs/words.ts';
import type { Pronoun } from '../../languages/language.ts';
import { casesGovernedBy, isCzechPreposition } from '../../languages/morphology/czech.ts';
import { type Agreement, cellsByForm, GENDERS, weightIn } from '../../languages/morphology/inflection.ts';
import { listedForm } from '../../languages/registry.ts';
import { nounLikelihood } from '../chain/nouns.ts';
import type { Role } from '../source/english.ts';
import { COPULA, clauseOf, FINITE_KINDS, likelihoodOf, rewritePredicate, spotOf } from './czech-clause.ts';
import {
  columnOf,
  OBSTACLES,
  type Reading,
  type Rewrite,
  replacing,
  type Spot,
  type TargetGrammar,
} from './grammar.ts';

export const czechPronouns: TargetGrammar = {
  language: czech,
  valid: {
    personal: ['personal', 'demonstrative', 'possessive', 'reflexive'],
    possessive: ['possessive', 'reflexive-possessive', 'personal', 'reflexive'],
    reflexive: ['reflexive', 'reflexive-possessive', 'personal'],
  },
  readings,
  rewrite,
};

/** "sám" translates the emphatic "himself". */
const EMPHATIC = new Map<string, Pick<Pronoun, 'genders' | 'number'>>([
  ['sám', { genders: ['masculine', 'inanimate'], number: 'singular' }],
  ['sama', { genders: ['feminine', 'neuter'] }],
  ['samo', { genders: ['neuter'], number: 'singular' }],
  ['sami', { number: 'plural' }],
  ['samy', { number: 'plural' }],
]);

function readings(spot: Spot): Reading[] {
  const emphatic = EMPHATIC.get(spot.form);
  if (emphatic) return [{ ...emphatic, kind: 'reflexive', subject: false, plausibility: 0.8 }];
  return (czech.pronouns.get(spot.form) ?? []).map((reading) => ({
    ...reading,
    plausibility: plausibility(spot, reading),
    neutral: reading.kind === 'demonstrative' && isNeutral(spot),
  }));
}

function precedesNoun(spot: Spot): boolean {
  const next = spot.at(1);
  if (!next) return false;
  const isAdjective = (spot.morphology.kindProbability(next, 'adjective') ?? 0) > 0.5;
  return isAdjective || nounLikelihood(spot.morphology, spot.words, next) > 0.5;
}

function plausibility(spot: Spot, { kind }: Pronoun): number {
  if (spot.form === 'je') {
    const hasOtherVerb = clauseOf(spot).some(
      (word) =>
        word !== spot.word &&
        (/t$/.test(word.form) || FINITE_KINDS.some((finite) => likelihoodOf(spotOf(spot, word), finite) > 0.5)),
    );
    return hasOtherVerb ? 0.7 : 0.05;
  }
  if (spot.form === 'jeho') return (kind === 'possessive') === precedesNoun(spot) ? 1 : 0.4;
  if (kind === 'relative') return 0.25;
  if (kind !== 'demonstrative') return 1;
  // "to, že" and "tím, co" announce a clause.
  if (spot.formAt(1) === ',' && /^(?:že|co|aby|jak|zda|kdo|kte\p{L}+)$/u.test(spot.formAt(2))) return 0.1;
  return precedesNoun(spot) && spot.form !== 'to' ? 0.05 : 0.7;
}

/** "Je to dobrý film" and "byla to chyba" are right for any gender; so is "to" for what has been said. */
function isNeutral(spot: Spot): boolean {
  if (!/^to(?:to|hle)?$/.test(spot.form)) return false;
  const clause = clauseOf(spot);
  const firstPreposition = clause.findIndex(({ form }) => isCzechPreposition(listedForm(form)) && form !== 'se');
  const core = firstPreposition < 0 ? clause : clause.slice(0, firstPreposition);
  const hasNoun = core.some((word) => nounLikelihood(spot.morphology, spot.words, word) > 0.5);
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

function rewrite(spot: Spot, reading: Reading, _role: Role, wanted: Agreement): Rewrite {
  if (reading.kind === 'possessive') return rewritePossessive(spot, wanted);
  if (reading.kind !== 'personal') return { obstacle: OBSTACLES.wording };
  if (reading.subject) return rewriteSubject(spot, wanted);
  const governed = casesGovernedBy(spot.formAt(-1));
  // Reflexive verbs such as "bát se" take the genitive, which "ho" hides and "ji" does not.
  const mayBeGenitive =
    !governed && /^(?:ho|jej|jeho|jí)$/.test(spot.form) && clauseOf(spot).some(({ form }) => form === 'se');
  const rows = Object.entries(governed ? AFTER_PREPOSITION : BARE).filter(
    ([name, cells]) => (governed?.includes(name) ?? true) && cells.some((cell) => cell.split(' ').includes(spot.form)),
  );
  const [form, ...others] = new Set(rows.map(([, cells]) => cells[columnOf(wanted)].split(' ')[0]));
  return form && others.length === 0 && !mayBeGenitive ? replacing(spot.word, form) : { obstacle: OBSTACLES.case };
}

function rewriteSubject(spot: Spot, wanted: Agreement): Rewrite {
  const verb = clauseOf(spot)
    .map((word) => spotOf(spot, word))
    .find((candidate) => FINITE_KINDS.some((kind) => likelihoodOf(candidate, kind) > 0.5));
  const predicate = verb ? rewritePredicate(verb, wanted) : { obstacle: OBSTACLES.verb };
  if ('obstacle' in predicate) return predicate;
  return { forms: new Map([[spot.word, SUBJECTS[wanted.number][GENDERS.indexOf(wanted.gender)]], ...predicate.forms]) };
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

function rewritePossessive(spot: Spot, wanted: Agreement): Rewrite {
  if (wanted.number === 'plural') return replacing(spot.word, 'jejich');
  if (wanted.gender !== 'feminine') return replacing(spot.word, 'jeho');
  const { words, word, morphology } = spot;
  const possessed = words.slice(word.ord, word.ord + 3).find((next) => nounLikelihood(morphology, words, next) > 0.5);
  const weights = possessed ? morphology.analyze(words, possessed.ord - 1).weights : [];
  for (const [form, cells] of HER) {
    if (weightIn(weights, cells) >= SURE_OF_CASE) return replacing(word, form);
  }
  return { obstacle: OBSTACLES.case };
}
