import { plainSpelling, SPELLING_LENGTH } from './spelling.ts';

/** A word is counted at several levels, from a short stem to its whole form. These are their lengths. */
const PREFIXES = [3, 5, Infinity];
export const LEVELS: number = PREFIXES.length;

/** A word's record is a row of integers. It starts with its unit at each level, or UNKNOWN; these fields follow. */
export const FIELD: Record<'kind' | 'bigrams' | 'length' | 'letters', number> = {
  kind: LEVELS,
  bigrams: LEVELS + 1,
  length: LEVELS + 2,
  letters: LEVELS + 3,
};
export const RECORD: number = FIELD.letters + SPELLING_LENGTH / 4;
export const UNKNOWN = -1;

/** The words of one side of the training text, in lower case, and their records. */
export class Vocabulary {
  readonly records: Int32Array;
  private readonly units: Map<string, number>[];

  /** `ids` numbers the words from 0 in the order of its keys. */
  constructor(
    readonly ids: Map<string, number>,
    readonly language: string | undefined,
  ) {
    this.units = PREFIXES.map((length) => (length === Infinity ? ids : numberedPrefixes(ids.keys(), length)));
    this.records = new Int32Array(new SharedArrayBuffer(ids.size * RECORD * 4));
    for (const [word, id] of ids) this.describe(word, this.records, id * RECORD);
  }

  get unitCounts(): number[] {
    return this.units.map((units) => units.size);
  }

  unit(word: string, level: number): number {
    return this.units[level].get(word.slice(0, PREFIXES[level])) ?? UNKNOWN;
  }

  /** Writes the record of any lower-case word, known or not. */
  describe(word: string, records: Int32Array, at: number): void {
    for (let level = 0; level < LEVELS; level++) records[at + level] = this.unit(word, level);
    const spelling = plainSpelling(word).slice(0, SPELLING_LENGTH);
    records[at + FIELD.length] = spelling.length;
    let previous = 0;
    for (let index = 0; index < spelling.length; index++) {
      const code = spelling.charCodeAt(index);
      const letter = code < 128 ? code : 128 + (code % 127);
      records[at + FIELD.letters + (index >> 2)] |= letter << (8 * (index & 3));
      records[at + FIELD.bigrams] |= 1 << (Math.imul(previous * 256 + letter, 0x9e3779b1) >>> 27);
      previous = letter;
    }
  }
}

function numberedPrefixes(words: Iterable<string>, length: number): Map<string, number> {
  const prefixes = new Map<string, number>();
  for (const word of words) {
    const prefix = word.slice(0, length);
    if (!prefixes.has(prefix)) prefixes.set(prefix, prefixes.size);
  }
  return prefixes;
}
