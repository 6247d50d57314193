import type { Language } from '../../languages/language.ts';
import { languageOf, listedForm } from '../../languages/registry.ts';
import { FIELD, RECORD } from './record.ts';
import { isContent, pronounMeanings, roleOf } from './roles.ts';
import { writeSpelling } from './spelling.ts';

/** Some words of a vocabulary, whose traits one thread writes into their part of the shared records. */
export interface WordBlock {
  words: readonly string[];
  /** Each word's share of the text. */
  shares: Float64Array;
  language: string | undefined;
  records: Int32Array;
}

/** Fills the fields of the record at `at` that depend on no other word. */
export function writeTraits(
  word: string,
  language: Language | undefined,
  share: number,
  records: Int32Array,
  at: number,
): void {
  const role = roleOf(word, language, share);
  records[at + FIELD.role] = role;
  records[at + FIELD.meanings] = isContent(role) ? 0 : pronounMeanings(word, language);
  writeSpelling(listedForm(word), records, at);
}

export function writeBlockTraits({ words, shares, language, records }: WordBlock): void {
  const lists = languageOf(language);
  for (const [at, word] of words.entries()) writeTraits(word, lists, shares[at], records, at * RECORD);
}
