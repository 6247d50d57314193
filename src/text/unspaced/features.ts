// What speaks for a word boundary between two characters, in the pointwise manner of Neubig, Nakata and Mori (2011).
// Offsets count from the boundary: -1 is the character before it, and 0 the one after.
import { type ChineseTables, LONGEST_LISTED_WORD, TRAITS } from './chinese-tables.ts';
import { dictionaryWords } from './dictionary.ts';

export type UnspacedLanguage = 'zh' | 'ja';

/** Receives a feature of the boundary before the character at `position`. */
export type AddFeature = (position: number, name: string, value: number) => void;

const EDGE = '_';
const LONG_WORD = 4;
const HIGHEST_TRAIT = 9;
const OFFSETS = [-2, -1, 0, 1];
/** Numerals, other Han characters, hiragana and katakana. */
const CLASSES: readonly (readonly [name: string, pattern: RegExp])[] = [
  ['N', /[〇一二三四五六七八九十百千万億亿两]/],
  ['C', /\p{sc=Han}/u],
  ['H', /\p{sc=Hira}/u],
  ['K', /[\p{sc=Kana}ー]/u],
];
const [FOREIGN, SURNAME, GIVEN] = (['foreign', 'surname', 'given'] as const).map((trait) => TRAITS.indexOf(trait));

/** A character's place in the word that the dictionary gives it. */
interface Place {
  word: string;
  characters: readonly string[];
  offset: number;
}

/** A run of text, with an entry for each character in each list. */
interface Run {
  characters: readonly string[];
  classes: readonly string[];
  traits: readonly (readonly number[] | undefined)[];
  places: readonly Place[];
}

export function addBoundaryFeatures(
  written: readonly string[],
  language: UnspacedLanguage,
  { characters: table, words }: ChineseTables,
  add: AddFeature,
): void {
  const characters = language === 'zh' ? written.map((each) => table.get(each)?.simplified ?? each) : written;
  const run: Run = {
    characters,
    classes: characters.map((each) => CLASSES.find(([, pattern]) => pattern.test(each))?.[0] ?? 'O'),
    traits: characters.map((each) => table.get(each)?.traits),
    places: dictionaryWords(characters.join('')).flatMap((word) =>
      [...word].map((_, offset, characters) => ({ word, characters, offset })),
    ),
  };
  if (language === 'zh') addWordListFeatures(characters, words, add);
  for (let at = 1; at < characters.length; at++) {
    for (const name of characterFeatures(run, at)) add(at, name, 1);
    for (const name of dictionaryFeatures(run, at)) add(at, name, 1);
    const values = traitValues(run, at);
    for (const names of [traitNames('any'), traitNames(verdict(run, at))]) {
      for (let index = 0; index < values.length; index++) if (values[index] > 0) add(at, names[index], values[index]);
    }
  }
}

/** Each listed word speaks for a boundary at its edges, and against one inside it. */
function addWordListFeatures(characters: readonly string[], words: ChineseTables['words'], add: AddFeature): void {
  for (let start = 0; start < characters.length; start++) {
    let text = characters[start];
    for (let end = start + 2; end <= Math.min(start + LONGEST_LISTED_WORD, characters.length); end++) {
      text += characters[end - 1];
      const kind = words.get(text);
      if (!kind) continue;
      for (let at = Math.max(start, 1); at <= Math.min(end, characters.length - 1); at++) {
        const place = `${Math.min(at - start, 2)}|${Math.min(end - at, 3)}`;
        add(at, `listed ${place}`, 1);
        add(at, `listed ${kind} ${at === start ? 'starts' : at === end ? 'ends' : place}`, 1);
      }
    }
  }
}

function around(values: readonly string[], at: number): string[] {
  return OFFSETS.map((offset) => values[at + offset] ?? EDGE);
}

function characterFeatures({ characters, classes, places }: Run, at: number): string[] {
  const [a, b, c, d] = around(characters, at);
  const side = places[at].offset === 0 ? 'split' : 'whole';
  return [
    side,
    `-2 ${a}`,
    `-1 ${b}`,
    `0 ${c}`,
    `1 ${d}`,
    `-2 -1 ${a}${b}`,
    `-1 0 ${b}${c}`,
    `0 1 ${c}${d}`,
    `${side} -1 ${b}${classes[at]}`,
    `${side} 0 ${classes[at - 1]}${c}`,
    `${side} ${classes[at - 1]}${classes[at]}`,
    `${side} ${around(classes, at).join('')}`,
  ];
}

function dictionaryFeatures({ classes, places }: Run, at: number): string[] {
  const [left, right] = [places[at - 1], places[at]];
  const capped = (length = 0): number => Math.min(length, LONG_WORD);
  const rest = right.characters.length - right.offset;
  const isSplit = right.offset === 0;
  const shape = `${isSplit ? 'split' : 'whole'} ${capped(left.offset + 1)}|${capped(rest)}`;
  const [before, after] = [places[at - left.offset - 2], places[at + rest]];
  const pair = `${classes[at - 1]}${classes[at]}`;
  const names = [
    shape,
    `${shape} ${pair}`,
    `${shape} between ${capped(before?.characters.length)} ${capped(after?.characters.length)}`,
  ];
  if (isSplit) return [...names, `after ${left.word}`, `before ${right.word}`];
  const [head, tail] = [right.characters.slice(0, right.offset), right.characters.slice(right.offset)];
  if (right.characters.length > 2) names.push(`parts ${standing(head)} ${standing(tail)} ${pair}`);
  return [...names, `head ${head.join('')}`, `tail ${tail.join('')}`];
}

/** What a part of a dictionary word is on its own. */
function standing(part: readonly string[]): string {
  if (part.length === 1) return 'character';
  return dictionaryWords(part.join('')).length === 1 ? 'word' : 'none';
}

/** The dictionary's opinion in brief. Where it finds only single characters, it has met an unknown word. */
function verdict({ places }: Run, at: number): string {
  const [left, right] = [places[at - 1], places[at]].map(({ characters }) => characters.length);
  return places[at].offset === 0 ? `split ${Math.min(left, 2)}|${Math.min(right, 2)}` : `whole ${Math.min(right, 3)}`;
}

const PATTERN_NAMES = ['foreign pair', 'foreign run', 'person -3', 'person -2', 'person -1'];
const namesByVerdict = new Map<string, string[]>();

/** The names of `traitValues`, built once, since they are most of the features. */
function traitNames(verdict: string): string[] {
  let names = namesByVerdict.get(verdict);
  if (!names) {
    const single = OFFSETS.flatMap((offset) => TRAITS.map((trait) => `${trait} ${offset}`));
    names = [...single, ...PATTERN_NAMES].map((name) => `${verdict}: ${name}`);
    namesByVerdict.set(verdict, names);
  }
  return names;
}

function traitValues({ traits }: Run, at: number): number[] {
  const value = (offset: number, trait: number): number => (traits[at + offset]?.[trait] ?? 0) / HIGHEST_TRAIT;
  const values: number[] = [];
  for (const offset of OFFSETS) for (let trait = 0; trait < TRAITS.length; trait++) values.push(value(offset, trait));
  const foreignPair = Math.min(value(-1, FOREIGN), value(0, FOREIGN));
  const foreignRun = Math.min(foreignPair, Math.max(value(-2, FOREIGN), value(1, FOREIGN)));
  const person = (first: number): number => value(first, SURNAME) * value(first + 1, GIVEN) * value(first + 2, GIVEN);
  values.push(foreignPair, foreignRun, person(-3), person(-2), person(-1));
  return values;
}
