import { sharedArray } from '../../support/arrays/column.ts';
import { NONE } from '../../support/arrays/pair-index.ts';

/**
 * For each unigram, a small Bloom filter of the words that follow it in some n-gram: the integers from
 * `followerStarts[id]` up to `followerStarts[id + 1]` of `followerBits`. Most words that a search tries have never
 * followed the last one, and a bit that is not set says so without a visit to the large hash table.
 */
export type Followers = { followerStarts: Int32Array; followerBits: Int32Array };

/** With 16 bits for each, at most one other word in 16 passes. */
const FOLLOWERS_AN_INTEGER = 2;

export function buildFollowers(contexts: Int32Array, words: Int32Array, vocabularySize: number): Followers {
  const counts = new Int32Array(vocabularySize + 1);
  for (const context of contexts) if (context !== NONE && context <= vocabularySize) counts[context]++;
  const followerStarts = sharedArray(Int32Array, counts.length + 1);
  counts.forEach((count, id) => {
    const powerOfTwo = 2 ** Math.ceil(Math.log2(Math.max(count / FOLLOWERS_AN_INTEGER, 1)));
    followerStarts[id + 1] = followerStarts[id] + powerOfTwo;
  });
  const followerBits = sharedArray(Int32Array, followerStarts[counts.length]);
  contexts.forEach((context, ngram) => {
    if (context === NONE) return;
    const unigram = words[context] + 1;
    const start = followerStarts[unigram];
    const word = words[ngram];
    followerBits[start + ((word >>> 5) & (followerStarts[unigram + 1] - start - 1))] |= 1 << word;
  });
  return { followerStarts, followerBits };
}

/** What is known of the next word in one state of a language model, before that word is looked up. */
export class Outlook {
  /** The log-probability that a word which cannot follow loses against its unigram. */
  backoff = 0;
  private start = 0;
  private mask = 0;

  constructor(private readonly model: Followers & { backoffs: Float32Array; suffixes: Int32Array }) {}

  enter(state: number): void {
    const { backoffs, suffixes, followerStarts } = this.model;
    let unigram = NONE;
    this.backoff = 0;
    for (let context = state; context !== NONE; context = suffixes[context]) {
      this.backoff += backoffs[context];
      unigram = context;
    }
    this.start = followerStarts[unigram];
    this.mask = followerStarts[unigram + 1] - this.start - 1;
  }

  mayFollow(word: number): boolean {
    return (this.model.followerBits[this.start + ((word >>> 5) & this.mask)] & (1 << word)) !== 0;
  }
}
