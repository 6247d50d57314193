import { FIELD } from './vocabulary.ts';

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

const letterAt = (records: Int32Array, word: number, index: number): number =>
  (records[word + FIELD.letters + (index >> 2)] >>> (8 * (index & 3))) & 0xff;

/** Compares the spelling of one word with that of many others. */
export class SpellingMatcher {
  /** For each letter, a bit for each place where the word has it. */
  private readonly places = new Int32Array(256);
  private records: Int32Array = new Int32Array(0);
  private word = 0;
  private length = 0;
  private bigrams = 0;

  setWord(records: Int32Array, word: number): void {
    for (let index = 0; index < this.length; index++) this.places[letterAt(this.records, this.word, index)] = 0;
    this.records = records;
    this.word = word;
    this.length = records[word + FIELD.length];
    this.bigrams = records[word + FIELD.bigrams];
    for (let index = 0; index < this.length; index++) this.places[letterAt(records, word, index)] |= 1 << index;
  }

  /** From 0, for words that are no more alike than chance, to 1. */
  similarity(records: Int32Array, other: number): number {
    const length = records[other + FIELD.length];
    const longer = Math.max(length, this.length);
    if (3 * bitCount(this.bigrams & records[other + FIELD.bigrams]) < longer) return 0;
    // The longest common subsequence, a bit for each letter (Hyyrö 2004).
    let unmatched = -1;
    for (let index = 0; index < length; index++) {
      const matches = unmatched & this.places[letterAt(records, other, index)];
      unmatched = (unmatched + matches) | (unmatched - matches);
    }
    const common = bitCount(~unmatched);
    if (common === longer) return 1;
    if (common < 3) return 0;
    return Math.max(0, (4 * common) / (length + this.length) - 1) ** 2;
  }
}
