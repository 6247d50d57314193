import type { Node } from '../../../document/model.ts';
import { attributeColumn, type Features } from '../annotation/columns.ts';

type Table<Value> = Readonly<Record<string, Value | undefined>>;

const PARTS_OF_SPEECH: Table<string> = {
  A: 'ADJ',
  B: 'NOUN',
  C: 'NUM',
  D: 'ADV',
  I: 'INTJ',
  J: 'CCONJ',
  N: 'NOUN',
  P: 'PRON',
  R: 'ADP',
  T: 'PART',
  V: 'VERB',
  Z: 'PUNCT',
};

const GENDERS: Table<Features> = {
  F: { Gender: 'Fem' },
  H: { Gender: 'Fem,Neut' },
  I: { Gender: 'Masc', Animacy: 'Inan' },
  M: { Gender: 'Masc', Animacy: 'Anim' },
  N: { Gender: 'Neut' },
  Q: { Gender: 'Fem,Neut' },
  T: { Gender: 'Fem,Masc', Animacy: 'Inan' },
  Y: { Gender: 'Masc' },
  Z: { Gender: 'Masc,Neut' },
};
const NUMBERS: Table<string> = { S: 'Sing', P: 'Plur', D: 'Dual', W: 'Plur,Sing' };
const CASES: Table<string> = { 1: 'Nom', 2: 'Gen', 3: 'Dat', 4: 'Acc', 5: 'Voc', 6: 'Loc', 7: 'Ins' };
const TENSES: Table<string> = { P: 'Pres', F: 'Fut', R: 'Past' };

const PERSONAL = { PronType: 'Prs' };
const RELATIVE = { PronType: 'Rel' };
const ASKS_OR_RELATES = { PronType: 'Int,Rel' };
const FINITE = { VerbForm: 'Fin', Mood: 'Ind' };

/** By the first two positions of the tag. */
const SUBTYPES: Table<[upos: string, features?: Features]> = {
  AU: ['ADJ', { Poss: 'Yes' }],
  BA: ['ADJ'],
  Bb: ['ADV'],
  Cr: ['ADJ', { NumType: 'Ord' }],
  'C?': ['DET', ASKS_OR_RELATES],
  'J,': ['SCONJ'],
  P0: ['PRON', PERSONAL],
  P1: ['DET', { ...RELATIVE, Poss: 'Yes' }],
  P4: ['DET', ASKS_OR_RELATES],
  P5: ['PRON', PERSONAL],
  P6: ['PRON', { ...PERSONAL, Reflex: 'Yes' }],
  P7: ['PRON', { ...PERSONAL, Reflex: 'Yes' }],
  P8: ['DET', { ...PERSONAL, Poss: 'Yes', Reflex: 'Yes' }],
  P9: ['PRON', RELATIVE],
  PD: ['DET', { PronType: 'Dem' }],
  PE: ['PRON', RELATIVE],
  PH: ['PRON', PERSONAL],
  PJ: ['PRON', RELATIVE],
  PK: ['PRON', ASKS_OR_RELATES],
  PL: ['DET', { PronType: 'Tot' }],
  PP: ['PRON', PERSONAL],
  PQ: ['PRON', ASKS_OR_RELATES],
  PS: ['DET', { ...PERSONAL, Poss: 'Yes' }],
  PW: ['PRON', { PronType: 'Neg' }],
  PZ: ['PRON', { PronType: 'Ind' }],
  VB: ['VERB', FINITE],
  Vc: ['AUX', { VerbForm: 'Fin', Mood: 'Cnd' }],
  Ve: ['VERB', { VerbForm: 'Conv' }],
  Vf: ['VERB', { VerbForm: 'Inf' }],
  Vi: ['VERB', { VerbForm: 'Fin', Mood: 'Imp' }],
  Vm: ['VERB', { VerbForm: 'Conv' }],
  Vp: ['VERB', { VerbForm: 'Part', Voice: 'Act' }],
  Vq: ['VERB', { VerbForm: 'Part', Voice: 'Act' }],
  Vs: ['VERB', { VerbForm: 'Part', Voice: 'Pass' }],
  Vt: ['VERB', FINITE],
};

export function isCzechTag(tag: string): boolean {
  return tag.length === 15 && /^[A-Z].*-/.test(tag);
}

/** The lemma without its sense number and comments: `svůj` for `svůj-1_^(přivlast.)`. */
export function plainLemma(lemma: string): string {
  return lemma.replace(/(?<=.)(`|_[:;,^]).*$/, '').replace(/(?<=\p{L})-\d+$/u, '');
}

/** UPOS, FEATS and the plain lemma for a word with a positional Prague tag. */
export function fromCzechTag(tag: string, fullLemma: string): Pick<Node, 'lemma' | 'upos' | 'feats'> {
  const lemma = plainLemma(fullLemma);
  const [partOfSpeech, , gender, number, wordCase, ownerGender, ownerNumber, person, tense] = tag;
  const [upos, own] = SUBTYPES[subtypeOf(tag, lemma)] ?? [PARTS_OF_SPEECH[partOfSpeech] ?? 'X'];
  const features: Features = {
    Case: CASES[wordCase],
    ...GENDERS[gender],
    'Gender[psor]': GENDERS[ownerGender]?.Gender,
    Number: NUMBERS[number],
    'Number[psor]': NUMBERS[ownerNumber],
    Person: /[123]/.test(person) ? person : undefined,
    Tense: TENSES[tense],
    ...(lemma === 'kde' || lemma === 'kdy' ? ASKS_OR_RELATES : own),
  };
  return {
    lemma,
    upos: upos === 'NOUN' && hasNameSuffix(fullLemma) ? 'PROPN' : upos,
    feats: attributeColumn(features),
  };
}

/** PDT-C gave three subtypes a new meaning. The lemma shows which is meant, whatever the file calls itself. */
function subtypeOf(tag: string, lemma: string): string {
  const subtype = tag.slice(0, 2);
  if (subtype === 'P9' && lemma === 'jeho') return 'PS';
  if (subtype === 'PE' && !lemma.startsWith('co')) return 'PP';
  if (subtype === 'PK' && !/^kdo(ž|pak)?$/.test(lemma)) return 'PZ';
  return subtype;
}

export function hasNameSuffix(fullLemma: string): boolean {
  return /_;[YSGKRm]/.test(fullLemma);
}
