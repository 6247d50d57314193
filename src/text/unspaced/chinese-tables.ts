import { readFileSync } from 'node:fs';
import { resourceFile } from '../../support/package.ts';

/** How much a character tends to each role in a Chinese word, from 0 to 9. */
export const TRAITS = ['alone', 'first', 'last', 'prefix', 'suffix', 'foreign', 'surname', 'given'] as const;
export const LONGEST_LISTED_WORD = 6;

interface HanCharacter {
  simplified: string;
  /** In the order of `TRAITS`. */
  traits: readonly number[];
}

export interface ChineseTables {
  characters: ReadonlyMap<string, HanCharacter>;
  /** The kind of each word, such as `place` or `common`, by its simplified spelling. */
  words: ReadonlyMap<string, string>;
}

export function readChineseTables(): ChineseTables {
  const characters = new Map<string, HanCharacter>();
  // A simplified character and its traditional forms; a digit for each trait.
  for (const [, forms, digits] of rowsOf('characters.tsv')) {
    const [simplified] = forms;
    for (const form of forms) characters.set(form, { simplified, traits: [...digits].map(Number) });
  }
  const words = new Map<string, string>();
  for (const [, kind, list] of rowsOf('words.tsv')) for (const word of list.split(' ')) words.set(word, kind);
  return { characters, words };
}

function rowsOf(name: string): Iterable<string[]> {
  return readFileSync(resourceFile(`word-boundaries/${name}`), 'utf8').matchAll(/^(\S+)\t(.+)/gm);
}
