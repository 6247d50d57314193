import { increment } from '../support/collections.ts';
import { languagesWith } from './folders.ts';

/** eld reads about 350 bytes at a time. */
const WINDOW = /.{1,160}(?: |$)|.{160}/gs;
const WORD = /[\p{L}\p{M}]+/gu;
const MARKUP = /<\/?[a-z][^<>]{0,200}>|https?:\/\/\S+/gi;
/** Few languages share any other script. */
const TELLING_SCRIPT = /[^\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}\p{M} ]/u;

/** Words that are frequent in English and rare in other languages. */
const ENGLISH = new Set(
  `the and of it its she his him they them their you your that this these with from have has had are were been be not
  but what who which would could there when did said about`.split(/\s+/),
);
const ENGLISH_SHARE = 0.18;

/** Log odds, chosen on sentences of the development treebanks. */
const WEIGHTS = { ngrams: 0.03, hasLists: 1.5, common: 1, english: 1 };
const COMMON = new Set('cs de en es fr it nl pl pt ru zh'.split(' '));
/** Below this score of eld's, a long text is in none of its languages. */
const LEAST_FIT = 0.62;
const LONG_WORDS = 40;

export interface Candidate {
  language: string;
  /** How far it lies behind the best, in log odds. */
  lag: number;
}

/** The languages that a text may be in, the best first. None where it has hardly a word, or fits no known language. */
export async function rankLanguages(text: string): Promise<Candidate[]> {
  const words = text.replace(MARKUP, ' ').match(WORD) ?? [];
  if (isPlainlyEnglish(words)) return [{ language: 'en', lag: 0 }];
  const letters = words.join(' ');
  if (letters.length < 3 && !TELLING_SCRIPT.test(letters)) return [];
  const { eld } = await import('eld/extrasmall');
  const scores = new Map<string, number>();
  let fit = 0;
  for (const [window] of letters.matchAll(WINDOW)) {
    const own: [string, number][] = Object.entries(eld.detect(window).getScores());
    fit += ((own[0]?.[1] ?? 0) * window.length) / letters.length;
    // eld squashes the mean over n-grams, of which there is one for about four bytes. This gives their sum again.
    const ngrams = (Buffer.byteLength(window) + 1) / 4;
    for (const [language, score] of own)
      increment(scores, language, (WEIGHTS.ngrams * ngrams * 25 * score) / (1 - score));
  }
  if (words.length > LONG_WORDS && fit < LEAST_FIT && !TELLING_SCRIPT.test(letters)) return [];
  const listed = new Set(languagesWith('words'));
  const ranked = [...scores].map(([language, score]) => ({ language, score: score + priorOf(language, listed) }));
  return ranked
    .sort((a, b) => b.score - a.score)
    .map(({ language, score }) => ({ language, lag: ranked[0].score - score }));
}

export async function isDetectable(language: string): Promise<boolean> {
  const { eld } = await import('eld/extrasmall');
  return Object.values(eld.info().Languages).includes(language);
}

/** Most calls are in English, and loading eld takes a fifth of a short run. */
function isPlainlyEnglish(words: readonly string[]): boolean {
  const own = words.map((word) => word.toLowerCase()).filter((word) => ENGLISH.has(word));
  const foreign = words.filter((word) => /\P{ASCII}/u.test(word));
  return new Set(own).size > 1 && own.length >= ENGLISH_SHARE * words.length && foreign.length <= 0.02 * words.length;
}

function priorOf(language: string, listed: ReadonlySet<string>): number {
  const { hasLists, common, english } = WEIGHTS;
  return (
    (listed.has(language) ? hasLists : 0) + (COMMON.has(language) ? common : 0) + (language === 'en' ? english : 0)
  );
}
