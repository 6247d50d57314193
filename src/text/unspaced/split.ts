import { readFileSync } from 'node:fs';
import { resourceFile } from '../../support/package.ts';
import { isolatePronouns } from './chinese-pronouns.ts';
import { type ChineseTables, readChineseTables } from './chinese-tables.ts';
import { dictionaryWords } from './dictionary.ts';
import { addBoundaryFeatures, type UnspacedLanguage } from './features.ts';

/** Splits off the runs that the boundary model reads. */
export const HAN_OR_KANA_RUN: RegExp =
  /([\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー][\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{M}]*)/u;
const KANA = /[\p{sc=Hira}\p{sc=Kana}]/u;
const NEVER_FIRST = /[\p{M}ー々ゃゅょャュョァィゥェォ]/u;
/** Intl.Segmenter takes quadratic time on long strings. */
const PIECE = /.{1,1000}\p{M}*/gsu;
/** The log odds that a boundary needs. A name cut in two harms coreference more than a name with its suffix. */
const LEAST_SCORE = 0.5;

let tables: ChineseTables | undefined;
const models: Partial<Record<UnspacedLanguage, ReadonlyMap<string, number>>> = {};

/**
 * Gives a function that splits the runs of `line` whose script has no spaces. Chinese and Japanese get the words of
 * their Universal Dependencies treebanks, and other scripts those of ICU's dictionaries.
 */
export function unspacedSplitter(line: string, language?: string): (run: string) => string[] {
  const model = language === 'ja' || (language !== 'zh' && KANA.test(line)) ? 'ja' : 'zh';
  return (run) =>
    run.split(HAN_OR_KANA_RUN).flatMap((part, at) => {
      const pieces = part.match(PIECE) ?? [];
      return pieces.flatMap((piece) => (at % 2 === 1 ? treebankWords(piece, model) : dictionaryWords(piece)));
    });
}

function treebankWords(run: string, language: UnspacedLanguage): string[] {
  const characters = [...run];
  if (characters.length === 1) return characters;
  tables ??= readChineseTables();
  models[language] ??= readWeights(language);
  const weights = models[language];
  const scores = new Float64Array(characters.length);
  addBoundaryFeatures(characters, language, tables, (position, name, value) => {
    scores[position] += (weights.get(name) ?? 0) * value;
  });
  if (language === 'zh') isolatePronouns(characters, tables, scores);
  const words: string[] = [];
  for (const [position, character] of characters.entries()) {
    if (position === 0 || (scores[position] > LEAST_SCORE && !NEVER_FIRST.test(character))) words.push(character);
    else words[words.length - 1] += character;
  }
  return words;
}

function readWeights(language: UnspacedLanguage): ReadonlyMap<string, number> {
  const { weights } = JSON.parse(readFileSync(resourceFile(`word-boundaries/${language}.json`), 'utf8'));
  return new Map(Object.entries(weights));
}
