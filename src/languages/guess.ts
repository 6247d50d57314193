import { increment } from '../support/collections.ts';
import { languagesWith } from './folders.ts';
import { languageOf, listedForm } from './registry.ts';

/** eld reads about 350 bytes at a time. */
const WINDOW = /.{1,160}(?: |$)|.{160}/gs;
const WORD = /[\p{L}\p{M}]+/gu;
const MARKUP = /<\/?[a-z][^<>]{0,200}>|https?:\/\/\S+/gi;
/** These languages are written without spaces, or share their script with no other. */
const TELLING_SCRIPT = /[^\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}\p{M}]/u;

/** Words that are frequent in English and rare in other languages. */
const ENGLISH = new Set(
  `the and of it its she his him they them their you your that this these with from have has had are were been be not
  but what who which would could there when did said about`.split(/\s+/),
);
const ENGLISH_SHARE = 0.18;

/** Log odds, chosen on sentences of the development treebanks. */
const WEIGHTS = { ngrams: 0.022, listedWord: 1.2, hasLists: 2, common: 1, english: 1 };
const COMMON = new Set('cs de en es fr it nl pl pt ru zh'.split(' '));
/** Function words are counted only in a text of so few words, for the few best languages. */
const SHORT_WORDS = 40;
const RIVALS = 6;
/** Below this score of eld's, a long text is in none of its languages. */
const LEAST_FIT = 0.55;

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
    for (const [language, score] of own) increment(scores, language, (WEIGHTS.ngrams * ngrams * 25 * score) / (1 - score));
  }
  const isShort = words.length <= SHORT_WORDS;
  if (!isShort && fit < LEAST_FIT && !TELLING_SCRIPT.test(letters)) return [];
  const listed = new Set(languagesWith('words'));
  const ranked = [...scores].map(([language, score]) => ({ language, score: score + priorOf(language, listed) }));
  const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  for (const rival of isShort ? ranked.sort(byScore).slice(0, RIVALS) : []) {
    rival.score += WEIGHTS.listedWord * listedWords(words, rival.language);
  }
  return ranked.sort(byScore).map(({ language, score }) => ({ language, lag: ranked[0].score - score }));
}

/** Most calls are in English, and loading eld takes a fifth of a short run. */
function isPlainlyEnglish(words: readonly string[]): boolean {
  const own = words.map((word) => word.toLowerCase()).filter((word) => ENGLISH.has(word));
  const foreign = words.filter((word) => /\P{ASCII}/u.test(word));
  return new Set(own).size > 1 && own.length >= ENGLISH_SHARE * words.length && foreign.length <= 0.02 * words.length;
}

function priorOf(language: string, listed: ReadonlySet<string>): number {
  const { hasLists, common, english } = WEIGHTS;
  return (listed.has(language) ? hasLists : 0) + (COMMON.has(language) ? common : 0) + (language === 'en' ? english : 0);
}

function listedWords(words: readonly string[], code: string): number {
  const language = languageOf(code);
  const forms = [...new Set(words.map(listedForm))];
  return forms.filter((form) => language?.pronouns.has(form) || language?.wordClasses.has(form)).length;
}
