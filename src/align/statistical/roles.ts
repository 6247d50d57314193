import type { Language, Pronoun } from '../../languages/language.ts';
import { pronounReadings, wordClasses } from '../../languages/registry.ts';

/** What a word is to the aligner. `frequent` is a word that seems a function word, in a language without word lists. */
export const ROLE = {
  content: 0,
  name: 1,
  number: 2,
  frequent: 3,
  punctuation: 4,
  article: 5,
  preposition: 6,
  auxiliary: 7,
  pronoun: 8,
  determiner: 9,
  coordinator: 10,
  subordinator: 11,
  particle: 12,
} as const;

const FUNCTION_WORD_LENGTH = 4;
const FUNCTION_WORD_SHARE = 0.002;

export const isContent = (role: number): boolean => role <= ROLE.number;

/** `share` is the word's share of all words of its text. */
export function roleOf(word: string, language: Language | undefined, share: number): number {
  if (/\p{N}/u.test(word)) return ROLE.number;
  if (!/\p{L}/u.test(word)) return ROLE.punctuation;
  const [wordClass] = wordClasses(language, word);
  if (wordClass) return ROLE[wordClass === 'contraction' ? 'preposition' : wordClass];
  if (pronounReadings(language, word).length > 0) return ROLE.pronoun;
  if (!language && word.length <= FUNCTION_WORD_LENGTH && share > FUNCTION_WORD_SHARE) return ROLE.frequent;
  return /^\p{Lu}/u.test(word) && !language?.capitalizesNouns ? ROLE.name : ROLE.content;
}

/** Each kind of pronoun has a byte, with a bit in it for each referent. */
const KIND_SHIFT = { personal: 0, possessive: 8, 'reflexive-possessive': 8, reflexive: 16 };
const RELATIVE = 1 << 24;
const DEMONSTRATIVE = 1 << 25;
const THIRD_SINGULAR = 1;

/** A bit for each thing that a pronoun can mean; pronouns that share one can translate each other. */
export function pronounMeanings(word: string, language: Language | undefined): number {
  return pronounReadings(language, word).reduce((bits, reading) => bits | meaningsOf(reading), 0);
}

/** Gender is left out, since "it" becomes "er" or "elle". */
function meaningsOf({ kind, person, number }: Pronoun): number {
  const [singular, plural] = [number !== 'plural', number !== 'singular'];
  if (kind === 'relative') return RELATIVE;
  if (kind === 'demonstrative') return DEMONSTRATIVE | (singular ? THIRD_SINGULAR : 0);
  const [first, second, third] = [1, 2, 3].map((wanted) => (person ?? wanted) === wanted);
  const referents = [third && singular, third && plural, second, first && singular, first && plural];
  return referents.reduce((bits, fits, bit) => bits | (Number(fits) << bit), 0) << KIND_SHIFT[kind];
}
