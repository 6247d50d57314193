import type { Weights } from './inflection.ts';
import type { WordKind } from './tags.ts';

/** A piece of evidence about a noun's inflection; see `favouring`. */
export interface Clue {
  cells: Weights;
  doubt: number;
}

/** What is built in about the nouns of one language. Forms are in lower case unless stated. */
export interface NounGrammar {
  /** The inflections that the language has, each with its prior weight. */
  prior: Weights;
  /** The inflections that a dictionary lists for a form. */
  listed(form: string): Weights | undefined;
  /** The probability of each inflection, from the ending alone. */
  guessed(form: string): Weights;
  /** The shortest last part of a word that counts as a compound's head; absent where compounds are not so built. */
  shortestCompoundHead?: number;
  /** A name takes the gender of the noun that it looks like. */
  declinesNames?: boolean;
  /** The inflections of a name without an article that is no person's, whatever it looks like. */
  bareNames?: Weights;
  /** Matches the nouns for people that keep their gender whatever the person's sex. */
  epicenes?: RegExp;
  /** Matches the verb forms that a dictionary lists as nouns too. */
  verbalNouns?: RegExp;
  /** What the words around `position`, as written, say of the noun there. */
  clues(forms: readonly string[], position: number): Clue[];
  /** The probability that a form is of a kind, where the language has statistics for that. */
  kindProbability?(form: string, kind: WordKind): number;
}

/** The value of the longest key that `form` ends in. */
export function byLongestEnding<V>(table: ReadonlyMap<string, V>, form: string, shortestStem = 1): V | undefined {
  const longestKey = 40;
  for (let start = Math.max(shortestStem, form.length - longestKey); start < form.length; start++) {
    const value = table.get(form.slice(start));
    if (value) return value;
  }
  return undefined;
}
