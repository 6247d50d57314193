import type { Features } from '../../learn/linear/model.ts';
import { sum } from '../../support/collections.ts';
import type { SentencePair } from '../aligner.ts';

/** A line, its translation, and what is known of how their words match. */
export interface LinePair extends SentencePair {
  /** The mean probability with which an aligner links the source's words. */
  linked?: number;
  /** The mean cosine of a word's vector with the nearest one on the other side. */
  similarity?: number;
  /** The source speaks of the past, and the translation does not. */
  losesPast?: boolean;
}

const NAMES = [
  'bias',
  'size',
  'length',
  'numbers kept',
  'numbers lost',
  'names kept',
  'names lost',
  'marks',
  'repeats',
  'past',
  'match',
  'match by size',
];
/** A name starts with the best evidence that there is for the line. */
export const FEATURES: readonly string[] = NAMES.map((name) => `*: ${name}`);

/** Characters of a translation for each of its source, between European languages. */
export const USUAL_LENGTH_RATIO = 1.05;
/** The variance of a translation's length for each character of its source (Gale and Church 1993). */
const LENGTH_VARIANCE = 6.8;
const MOST = { deviations: 4, anchors: 3, words: 40 };
const NAME_START = 3;

export function lengthOf(words: readonly string[]): number {
  return sum(words, ({ length }) => length + 1);
}

/** What speaks for a line being no translation of its source. `lengthRatio` is that of a usual translation. */
export function lineFeatures(line: LinePair, lengthRatio: number): Features {
  const { source, target, similarity, linked } = line;
  const [sourceLength, targetLength] = [lengthOf(source), lengthOf(target) / lengthRatio];
  const deviations =
    Math.abs(targetLength - sourceLength) / Math.sqrt((LENGTH_VARIANCE * (sourceLength + targetLength)) / 2);
  const numbers = compare(numbersIn(source), numbersIn(target));
  const names = sharesScript(source, target) ? compare(namesIn(source), target.map(startOf)) : { kept: 0, lost: 0 };
  const size = Math.sqrt(Math.min(source.length, MOST.words) / MOST.words);
  // Centred and scaled, so that weights of ordinary size serve.
  const match = similarity === undefined ? 4 * ((linked ?? 0.5) - 0.5) : 10 * (similarity - 0.4);
  const values = [
    1,
    size,
    Math.min(deviations, MOST.deviations),
    numbers.kept,
    numbers.lost,
    names.kept,
    names.lost,
    differingMarks(source, target),
    repetition(target) - repetition(source),
    Number(line.losesPast ?? 0),
    match,
    match * size,
  ];
  const evidence = similarity !== undefined ? 'vectors' : linked !== undefined ? 'links' : 'spelling';
  return NAMES.map((name, at) => [`${evidence}: ${name}`, values[at]]);
}

function compare(wanted: readonly string[], found: readonly string[]): { kept: number; lost: number } {
  const present = new Set(found);
  const distinct = [...new Set(wanted)];
  const kept = distinct.filter((anchor) => present.has(anchor)).length;
  return { kept: Math.min(kept, MOST.anchors), lost: Math.min(distinct.length - kept, MOST.anchors) };
}

function numbersIn(words: readonly string[]): string[] {
  return (
    words
      .join(' ')
      .match(/\d+/g)
      ?.filter((digits) => !/^0+$/.test(digits)) ?? []
  );
}

function startOf(word: string): string {
  return word.slice(0, NAME_START).toLowerCase();
}

function namesIn(words: readonly string[]): string[] {
  return words
    .filter((word, at) => /^\p{Lu}\p{Ll}{2}/u.test(word) && /^[\p{Ll},]/u.test(words[at - 1] ?? ''))
    .map(startOf);
}

function sharesScript(...sides: readonly (readonly string[])[]): boolean {
  return sides.every(
    (words) => 2 * words.filter((word) => /^[^\p{L}]|^\p{sc=Latin}/u.test(word)).length > words.length,
  );
}

function differingMarks(source: readonly string[], target: readonly string[]): number {
  const [first, second] = [source.join(' '), target.join(' ')];
  return [/[?？؟]/, /[!！]/, /[:：]/, /[(（]/, /["“”„«»]/, /[\p{L}\p{N}]$/u].filter(
    (mark) => mark.test(first) !== mark.test(second),
  ).length;
}

/** The share of word pairs that the line has had before: a system that is caught in a loop has few others. */
function repetition(words: readonly string[]): number {
  const pairs = words.slice(1).map((word, at) => `${words[at]} ${word}`);
  return pairs.length > 0 ? 1 - new Set(pairs).size / pairs.length : 0;
}
