import { cellsByForm, favouring, normalized, paradigmCells } from './inflection.ts';
import { byLongestEnding, type NounGrammar } from './noun-grammar.ts';

/** Keys are notations of `paradigmCells`, and values are forms in lower case, separated by spaces. */
export interface NounTable {
  /** The genders that the language has: `MF`. */
  genders: string;
  endings: Record<string, string>;
  /** Frequent nouns whose ending misleads. */
  exceptions: Record<string, string>;
  /** Words that show the gender or number of a noun right after them. */
  determiners: Record<string, string>;
  epicenes: RegExp;
}

const DOUBTS = { ending: 0.06, determiner: 0.01 };

/** The nouns of a language that has no dictionary here. The parser's features, where there are any, outweigh these. */
export function nounsFromTable(table: NounTable): NounGrammar {
  const prior = paradigmCells(`${table.genders}.*.nom`);
  const [endings, exceptions, determiners] = [table.endings, table.exceptions, table.determiners].map(cellsByForm);
  return {
    prior,
    epicenes: table.epicenes,
    listed: (form) => exceptions.get(form),
    guessed: (form) => normalized(favouring(prior, byLongestEnding(endings, form) ?? prior, DOUBTS.ending)),
    clues(forms, position) {
      const cells = determiners.get(forms[position - 1]?.toLowerCase());
      return cells ? [{ cells, doubt: DOUBTS.determiner }] : [];
    },
  };
}
