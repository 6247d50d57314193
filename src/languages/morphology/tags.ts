import type { Node } from '../../document/model.ts';
import { attribute } from '../../document/node.ts';
import { CASES, INFLECTIONS, paradigmCells, type Weights } from './inflection.ts';

/** A Prague positional tag of a noun: gender, number and case are its third to fifth letters. */
const PRAGUE_NOUN = /^N.([MIFN])([SPDX])([1-7X])/;
const UD_GENDERS: Record<string, string> = { Masc: 'M', Fem: 'F', Neut: 'N' };
const UD_NUMBERS: Record<string, string> = { Sing: 'sg', Coll: 'sg', Plur: 'pl', Dual: 'pl', Ptan: 'pl' };

/** The inflections that a word's own tags allow, if they make it a noun and state its gender. */
export function taggedInflections(word: Node): Weights | undefined {
  const notation = universalNotation(word) ?? pragueNotation(word.xpos);
  return notation ? paradigmCells(notation) : undefined;
}

function universalNotation({ upos, feats }: Node): string | undefined {
  if (upos !== 'NOUN' && upos !== 'PROPN') return undefined;
  const values = (key: string): string[] => attribute(feats, key)?.split(',') ?? [];
  const genders = values('Gender').flatMap((gender) => UD_GENDERS[gender] ?? []);
  if (genders.length === 0) return undefined;
  const letters = attribute(feats, 'Animacy') === 'Inan' ? genders.join('').replace('M', 'I') : genders.join('');
  const numbers = values('Number').flatMap((number) => UD_NUMBERS[number] ?? []);
  const cases = CASES.filter((name) => values('Case').some((value) => value.toLowerCase() === name));
  return `${letters}.${numbers.join(',')}.${cases.join(',')}`;
}

function pragueNotation(tag: string): string | undefined {
  const [, gender, number, caseNumber] = PRAGUE_NOUN.exec(tag) ?? [];
  if (!gender) return undefined;
  const numbers: Record<string, string> = { S: 'sg', X: '*' };
  return `${gender}.${numbers[number] ?? 'pl'}.${CASES[Number(caseNumber) - 1] ?? '*'}`;
}

/** A tagger's probabilities for the values of a word's `UPOS`, or of one of its UD features. */
export type PredictedTags = (word: Node, column: string) => Record<string, number>;

/** The weight left to a value that the tagger rules out: less than a dictionary leaves, and more than an ending does. */
const TAGGER_DOUBT = 0.05;
const UD_VALUES = {
  masculine: 'Masc',
  inanimate: 'Masc',
  feminine: 'Fem',
  neuter: 'Neut',
  singular: 'Sing',
  plural: 'Plur',
};

export function withPredictedFeatures(weights: Weights, noun: Node, predicted: PredictedTags): Weights {
  const [genders, numbers] = [predicted(noun, 'Gender'), predicted(noun, 'Number')];
  return INFLECTIONS.map(
    ({ gender, number }, cell) =>
      weights[cell] *
      (TAGGER_DOUBT + (genders[UD_VALUES[gender]] ?? 0)) *
      (TAGGER_DOUBT + (numbers[UD_VALUES[number]] ?? 0)),
  );
}

/** The open word classes that agreement needs to tell apart. The two present classes are of the third person. */
export const WORD_KINDS = [
  'noun',
  'adjective',
  'past',
  'passive',
  'present-singular',
  'present-plural',
  'speaker-verb',
  'other',
] as const;
export type WordKind = (typeof WORD_KINDS)[number];

/** The kind that a word's Universal Dependencies tags state, if it has any. */
export function taggedKind({ upos, feats }: Node): WordKind | undefined {
  if (upos === '_' || upos === 'X') return undefined;
  if (upos === 'NOUN' || upos === 'PROPN') return 'noun';
  const participle = attribute(feats, 'VerbForm') === 'Part';
  if (participle && attribute(feats, 'Voice') === 'Pass' && attribute(feats, 'Variant') === 'Short') return 'passive';
  if (upos === 'ADJ' || upos === 'DET') return 'adjective';
  if (upos !== 'VERB' && upos !== 'AUX') return 'other';
  if (participle) return 'past';
  const person = attribute(feats, 'Person');
  if (person === undefined) return 'other';
  if (person !== '3') return 'speaker-verb';
  return attribute(feats, 'Number') === 'Plur' ? 'present-plural' : 'present-singular';
}
