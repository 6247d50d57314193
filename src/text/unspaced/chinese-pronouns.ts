import { type ChineseTables, LONGEST_LISTED_WORD } from './chinese-tables.ts';

const PRONOUN = /^[我你妳您他她它牠祂咱]$/;
const PLURAL = '们';

/**
 * Makes each personal pronoun a word, unless it is part of a listed one such as 其他 "other". The treebank is from an
 * encyclopedia, so the model has seen few pronouns, and ICU's dictionary joins them to their verbs.
 */
export function isolatePronouns(written: readonly string[], tables: ChineseTables, scores: Float64Array): void {
  const characters = written.map((each) => tables.characters.get(each)?.simplified ?? each);
  for (const [start, character] of characters.entries()) {
    if (!PRONOUN.test(character)) continue;
    const end = start + (characters[start + 1] === PLURAL ? 2 : 1);
    if (isInLongerWord(characters, start, end, tables)) continue;
    scores.fill(-Infinity, start, end);
    for (const edge of [start, end]) if (edge < scores.length) scores[edge] = Infinity;
  }
}

function isInLongerWord(characters: readonly string[], start: number, end: number, { words }: ChineseTables): boolean {
  for (let first = Math.max(0, end - LONGEST_LISTED_WORD); first <= start; first++) {
    for (let last = end; last <= Math.min(first + LONGEST_LISTED_WORD, characters.length); last++) {
      if (last - first > end - start && words.has(characters.slice(first, last).join(''))) return true;
    }
  }
  return false;
}
