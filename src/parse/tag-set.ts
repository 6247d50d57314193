import type { HeadKind } from '../learn/neural/head-file.ts';

const list = (names: string): string[] => names.trim().split(/\s+/);

export const UPOS: readonly string[] = list(
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X',
);

/** UD's relations, and the subtypes that tell most about reference. */
export const RELATIONS: readonly string[] = list(`
  acl acl:relcl advcl advmod amod appos aux aux:pass case cc ccomp clf compound conj cop csubj dep det discourse
  dislocated expl expl:pv fixed flat goeswith iobj list mark nmod nmod:poss nsubj nsubj:pass nummod obj obl orphan
  parataxis punct reparandum root vocative xcomp`);

/** The value of a feature that a word does not have. */
export const ABSENT = '_';

/** In the order in which CoNLL-U wants them. */
const FEATURES = {
  Animacy: 'Anim Hum Inan Nhum',
  Case: 'Abl Acc Ade All Dat Ela Erg Ess Gen Ill Ine Ins Loc Nom Par Tra Voc',
  Definite: 'Cons Def Ind',
  Gender: 'Com Fem Masc Neut',
  'Gender[psor]': 'Fem Masc Neut',
  Mood: 'Cnd Imp Ind Sub',
  Number: 'Dual Plur Sing',
  'Number[psor]': 'Plur Sing',
  Person: '1 2 3',
  'Person[psor]': '1 2 3',
  Poss: 'Yes',
  PronType: 'Art Dem Ind Int Neg Prs Rcp Rel Tot',
  Reflex: 'Yes',
  Tense: 'Fut Imp Past Pres',
  VerbForm: 'Conv Fin Ger Inf Part Vnoun',
  Voice: 'Act Mid Pass',
};

export interface Column {
  name: string;
  values: readonly string[];
}

/** What the parser chooses for each word: its part of speech, then each feature. */
export const COLUMNS: readonly Column[] = [
  { name: 'UPOS', values: UPOS },
  ...Object.entries(FEATURES).map(([name, values]) => ({ name, values: [ABSENT, ...list(values)] })),
];

const OUTPUTS = [...COLUMNS.flatMap(({ name, values }) => values.map((value) => `${name}=${value}`)), ...RELATIONS];

/** Version 2 has the same network. Its trees are mended, and its words get lemmas. */
export const PARSER_HEAD: HeadKind = { name: 'parser', features: OUTPUTS, formerFeatures: [OUTPUTS] };

/** The nearest of `RELATIONS`, by its position. */
export function relationIndex(deprel: string): number {
  return RELATIONS.indexOf(RELATIONS.includes(deprel) ? deprel : deprel.split(':')[0]);
}
