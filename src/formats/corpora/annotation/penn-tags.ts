import type { Node } from '../../../document/model.ts';
import type { Gender } from '../../../languages/language.ts';
import { languageOf, listedForm, pronounReadings, wordClasses } from '../../../languages/registry.ts';
import { attributeColumn, type Features } from './columns.ts';

const TAGS = new Map<string, [upos: string, features?: Features]>([
  ['CC', ['CCONJ']],
  ['CD', ['NUM']],
  ['DT', ['DET']],
  ['PDT', ['DET']],
  ['EX', ['PRON']],
  ['IN', ['ADP']],
  ['RP', ['ADP']],
  ['JJ', ['ADJ']],
  ['JJR', ['ADJ', { Degree: 'Cmp' }]],
  ['JJS', ['ADJ', { Degree: 'Sup' }]],
  ['MD', ['AUX', { VerbForm: 'Fin' }]],
  ['NN', ['NOUN', { Number: 'Sing' }]],
  ['NNS', ['NOUN', { Number: 'Plur' }]],
  ['NNP', ['PROPN', { Number: 'Sing' }]],
  ['NNPS', ['PROPN', { Number: 'Plur' }]],
  ['POS', ['PART']],
  ['TO', ['PART']],
  ['PRP', ['PRON', { PronType: 'Prs' }]],
  ['PRP$', ['PRON', { PronType: 'Prs', Poss: 'Yes' }]],
  ['RB', ['ADV']],
  ['RBR', ['ADV', { Degree: 'Cmp' }]],
  ['RBS', ['ADV', { Degree: 'Sup' }]],
  ['UH', ['INTJ']],
  ['VB', ['VERB', { VerbForm: 'Inf' }]],
  ['VBD', ['VERB', { VerbForm: 'Fin', Tense: 'Past' }]],
  ['VBG', ['VERB', { VerbForm: 'Ger' }]],
  ['VBN', ['VERB', { VerbForm: 'Part', Tense: 'Past' }]],
  ['VBP', ['VERB', { VerbForm: 'Fin', Tense: 'Pres' }]],
  ['VBZ', ['VERB', { VerbForm: 'Fin', Tense: 'Pres', Number: 'Sing', Person: '3' }]],
  ['WDT', ['PRON', { PronType: 'Int,Rel' }]],
  ['WP', ['PRON', { PronType: 'Int,Rel' }]],
  ['WP$', ['PRON', { PronType: 'Int,Rel', Poss: 'Yes' }]],
  ['WRB', ['ADV', { PronType: 'Int,Rel' }]],
  ['SYM', ['SYM']],
  ['$', ['SYM']],
  ['#', ['SYM']],
  // The Chinese and Arabic treebanks' own tags for nouns, pronouns and verbs.
  ['NR', ['PROPN']],
  ['NT', ['NOUN']],
  ['PN', ['PRON']],
  ['VV', ['VERB']],
]);

const PUNCTUATION = /^([.,:]|``|''|-[LR][RSC]B-|HYPH|NFP|PU|PUNC)$/;
const GENDERS: Record<Gender, string> = { masculine: 'Masc', inanimate: 'Masc', feminine: 'Fem', neuter: 'Neut' };
const NUMBERS = { singular: 'Sing', plural: 'Plur' } as const;
const ENGLISH = languageOf('en');

/** UPOS and FEATS for a word with a Penn Treebank tag. An unknown tag gives `X`. */
export function fromPennTag(tag: string, form: string): Pick<Node, 'upos' | 'feats'> {
  const [upos, features] = TAGS.get(tag) ?? [PUNCTUATION.test(tag) ? 'PUNCT' : 'X'];
  const word = listedForm(form);
  const classes = wordClasses(ENGLISH, word);
  if (tag === 'IN' && classes.includes('subordinator') && !classes.includes('preposition')) {
    return { upos: 'SCONJ', feats: '_' };
  }
  if (tag === 'DT' && classes.includes('article')) return { upos, feats: 'PronType=Art' };
  return { upos, feats: attributeColumn({ ...features, ...pronounFeatures(tag, word) }) };
}

function pronounFeatures(tag: string, word: string): Features {
  const [reading] = tag === 'DT' || tag.startsWith('PRP') ? pronounReadings(ENGLISH, word) : [];
  if (!reading || (tag === 'DT') !== (reading.kind === 'demonstrative')) return {};
  const { kind, person, genders, number, subject } = reading;
  if (tag === 'DT') return { PronType: 'Dem', Number: number && NUMBERS[number] };
  const showsCase = tag === 'PRP' && kind === 'personal' && word !== 'it' && person !== 2;
  return {
    Case: showsCase ? (subject ? 'Nom' : 'Acc') : undefined,
    Gender: genders && GENDERS[genders[0]],
    Number: number && NUMBERS[number],
    Person: person?.toString(),
    Poss: tag === 'PRP$' || kind === 'possessive' ? 'Yes' : undefined,
    Reflex: kind === 'reflexive' ? 'Yes' : undefined,
  };
}
