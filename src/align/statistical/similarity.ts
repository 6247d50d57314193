import { FIELD } from './record.ts';

/** Log odds that two words translate each other, by what their spellings share. */
const LOG_ODDS = { base: 2, sameStart: 1, sharedLetter: 0.8, differentLetter: -1, extraLetter: -0.5, most: 9 };
const FEWEST_SHARED = 3;
/** Words that share a bigram for fewer than one in this many of their letters, both counted, are not compared. */
const LETTERS_PER_BIGRAM = 6;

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

  /** How many times likelier than chance the spelling makes a link; 0 for words that are not alike. */
  odds(records: Int32Array, other: number): number {
    const length = records[other + FIELD.length];
    const sharedBigrams = bitCount(this.bigrams & records[other + FIELD.bigrams]);
    return LETTERS_PER_BIGRAM * sharedBigrams < length + this.length ? 0 : this.compare(records, other, length);
  }

  private compare(records: Int32Array, other: number, length: number): number {
    // The longest common subsequence, with a bit for each letter.
    let unmatched = -1;
    for (let index = 0; index < length; index++) {
      const matches = unmatched & this.places[letterAt(records, other, index)];
      unmatched = (unmatched + matches) | (unmatched - matches);
    }
    const shared = bitCount(~unmatched);
    const shorter = Math.min(length, this.length);
    const longer = Math.max(length, this.length);
    if (shared === 0 || shared < Math.min(FEWEST_SHARED, longer)) return 0;
    const logOdds =
      LOG_ODDS.base +
      LOG_ODDS.sameStart * (this.places[letterAt(records, other, 0)] & 1) +
      LOG_ODDS.sharedLetter * shared +
      LOG_ODDS.differentLetter * (shorter - shared) +
      LOG_ODDS.extraLetter * (longer - shorter);
    return Math.exp(Math.min(LOG_ODDS.most, logOdds));
  }
}
