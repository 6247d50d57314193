import { sharedArray, sharedCopy } from '../../support/arrays/column.ts';
import { NONE, PairIndex } from '../../support/arrays/pair-index.ts';
import { SENTENCE_END, SENTENCE_START, UNKNOWN } from '../vocabulary.ts';
import { buildFollowers, type Followers, Outlook } from './followers.ts';

/**
 * A back-off model as a trie from (context, word) to n-gram, in natural logarithms. The unigram of word `w` has
 * the id `w + 1`, and a shorter n-gram comes before the n-grams that begin or end with it.
 */
export interface Ngrams {
  index: PairIndex;
  logProbabilities: ArrayLike<number>;
  backoffs: ArrayLike<number>;
}

/** `Ngrams` made ready for queries. The arrays after `sizes` have one value for each n-gram. */
export type LanguageModelData = Followers & {
  slots: Int32Array;
  /** The order, then the size of the vocabulary. */
  sizes: Int32Array;
  logProbabilities: Float32Array;
  backoffs: Float32Array;
  lengths: Uint8Array;
  /** The longest proper suffix that is in the model. */
  suffixes: Int32Array;
  /** The longest suffix that can change the next word's probability: all that a search must remember. */
  states: Int32Array;
  /** The highest log-probability of any n-gram that ends with this one. */
  ceilings: Float32Array;
};

export function compileLanguageModel({ index, logProbabilities, backoffs }: Ngrams): LanguageModelData {
  const count = index.idCount;
  const { firsts: contexts, seconds: words } = index.pairs();
  const lengths = sharedArray(Uint8Array, count);
  const suffixes = sharedArray(Int32Array, count);
  const isContext = new Uint8Array(count);
  let order = 1;
  let vocabularySize = 0;
  for (let id = 1; id < count; id++) {
    const context = contexts[id];
    isContext[context] = 1;
    lengths[id] = lengths[context] + 1;
    order = Math.max(order, lengths[id]);
    if (context === NONE) vocabularySize++;
    for (let shorter = context; shorter !== NONE && suffixes[id] === NONE; ) {
      shorter = suffixes[shorter];
      suffixes[id] = index.find(shorter, words[id]);
    }
  }
  const states = sharedArray(Int32Array, count);
  for (let id = 1; id < count; id++) {
    const matters = isContext[id] || (backoffs[id] !== 0 && lengths[id] < order);
    states[id] = matters ? id : states[suffixes[id]];
  }
  const ceilings = sharedCopy(Float32Array, logProbabilities);
  for (let id = count - 1; id > 0; id--) ceilings[suffixes[id]] = Math.max(ceilings[suffixes[id]], ceilings[id]);
  return {
    slots: sharedCopy(Int32Array, index.slots),
    sizes: Int32Array.of(order, vocabularySize),
    logProbabilities: sharedCopy(Float32Array, logProbabilities),
    backoffs: sharedCopy(Float32Array, backoffs),
    lengths,
    suffixes,
    states,
    ceilings,
    ...buildFollowers(contexts, words, vocabularySize),
  };
}

/** The state in which no earlier word is known. */
export const NO_CONTEXT: number = NONE;

export class LanguageModel {
  readonly startState: number;
  readonly outlook: Outlook;
  /** The state after the word that `score` was last asked about. */
  state: number = NO_CONTEXT;
  /** The n-gram that gave that word its probability. */
  private matched = NONE;
  private readonly index: PairIndex;

  constructor(private readonly data: LanguageModelData) {
    this.index = new PairIndex(data.slots);
    this.outlook = new Outlook(data);
    this.startState = data.states[SENTENCE_START + 1];
  }

  /** A phrase table may have words that the language model has not. */
  known(word: number): number {
    return word < this.data.sizes[1] ? word : UNKNOWN;
  }

  /** The log-probability of a known word. */
  score(state: number, word: number): number {
    const { backoffs, suffixes, logProbabilities, states } = this.data;
    let penalty = 0;
    let matched = word + 1;
    for (let context = state; context !== NONE; context = suffixes[context]) {
      const ngram = this.index.find(context, word);
      if (ngram !== NONE) {
        matched = ngram;
        break;
      }
      penalty += backoffs[context];
    }
    this.matched = matched;
    this.state = states[matched];
    return penalty + logProbabilities[matched];
  }

  /** The most that earlier words could make of the last score, which was for the end of `length` words. */
  ceiling(score: number, length: number): number {
    const { lengths, ceilings } = this.data;
    return lengths[this.matched] === length ? ceilings[this.matched] : score;
  }

  /** The log-probability of a whole sentence, its end included. */
  scoreSentence(words: Iterable<number>): number {
    let total = 0;
    this.state = this.startState;
    for (const word of words) total += this.score(this.state, this.known(word));
    return total + this.score(this.state, SENTENCE_END);
  }
}
