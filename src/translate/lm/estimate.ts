import { ints } from '../../support/arrays/column.ts';
import { NONE, PairIndex } from '../../support/arrays/pair-index.ts';
import { type Rows, rowCount, rowOf } from '../../support/arrays/rows.ts';
import type { Reporter } from '../../support/reporter.ts';
import { type Discounts, discountOf, estimateDiscounts, FIXED_DISCOUNTS, TALLIED_COUNTS } from '../discounts.ts';
import { SENTENCE_END, SENTENCE_START } from '../vocabulary.ts';
import type { Ngrams } from './model.ts';

/** Adjusted counts: how many different words precede an n-gram or, where none can, how often it occurs. */
class NgramCounts {
  readonly index = new PairIndex();
  readonly counts = ints();
  readonly suffixes = ints();
  readonly lengths = ints();
  /** The n-grams that end at the last word, by length. */
  private readonly open: Int32Array;
  private longest = 0;

  constructor(
    private readonly order: number,
    vocabularySize: number,
  ) {
    this.open = new Int32Array(order + 1);
    this.describe(NONE, 0);
    for (let word = 0; word < vocabularySize; word++) {
      this.index.add(NONE, word);
      this.describe(NONE, 1);
    }
  }

  addSentence(words: Int32Array): void {
    this.open[1] = SENTENCE_START + 1;
    this.longest = 1;
    for (const word of words) this.addWord(word);
    this.addWord(SENTENCE_END);
  }

  private addWord(word: number): void {
    const { open, counts } = this;
    this.longest = Math.min(this.longest + 1, this.order);
    let context = open[1];
    open[1] = word + 1;
    for (let length = 2; length <= this.longest; length++) {
      const ngram = this.index.add(context, word);
      if (ngram === counts.length) {
        this.describe(open[length - 1], length);
        counts.values[open[length - 1]]++;
      }
      context = open[length];
      open[length] = ngram;
    }
    counts.values[open[this.longest]]++;
  }

  private describe(suffix: number, length: number): void {
    this.counts.push(0);
    this.suffixes.push(suffix);
    this.lengths.push(length);
  }
}

function discountsByLength({ counts, lengths }: NgramCounts, order: number, reporter: Reporter): Discounts[] {
  const tallies = Array.from({ length: order + 1 }, () => new Float64Array(TALLIED_COUNTS + 1));
  for (let id = 1; id < counts.length; id++) {
    if (counts.values[id] <= TALLIED_COUNTS) tallies[lengths.values[id]][counts.values[id]]++;
  }
  const estimated = tallies.map(estimateDiscounts);
  const failed = estimated.flatMap((discounts, length) => (discounts || length === 0 ? [] : [`${length}-grams`]));
  if (failed.length > 0) {
    reporter.warn(
      `the target text is too small or too repetitive to estimate discounts for ${failed.join(', ')}; ` +
        `the language model uses the fixed discounts ${FIXED_DISCOUNTS.slice(1).join(', ')}`,
    );
  }
  return estimated.map((discounts) => discounts ?? FIXED_DISCOUNTS);
}

/** Interpolated modified Kneser-Ney, as set out by Heafield et al. (2013, section 3). */
export function estimateLanguageModel(
  texts: readonly Rows[],
  { order, vocabularySize, reporter }: { order: number; vocabularySize: number; reporter: Reporter },
): Ngrams {
  const ngrams = new NgramCounts(order, vocabularySize);
  for (const text of texts) {
    for (let sentence = 0; sentence < rowCount(text); sentence++) ngrams.addSentence(rowOf(text, sentence));
  }
  const discounts = discountsByLength(ngrams, order, reporter);
  const [counts, suffixes, lengths] = [ngrams.counts.view(), ngrams.suffixes.view(), ngrams.lengths.view()];
  const contexts = ngrams.index.pairs().firsts;
  const totals = new Float64Array(counts.length);
  const reserved = new Float64Array(counts.length);
  for (let id = 1; id < counts.length; id++) {
    totals[contexts[id]] += counts[id];
    reserved[contexts[id]] += discountOf(discounts[lengths[id]], counts[id]);
  }
  const probabilities = new Float64Array(counts.length);
  // Unigrams lean on a uniform choice among all words but the sentence start.
  probabilities[NONE] = 1 / (vocabularySize - 1);
  for (let id = 1; id < counts.length; id++) {
    const kept = counts[id] - discountOf(discounts[lengths[id]], counts[id]);
    probabilities[id] = (kept + reserved[contexts[id]] * probabilities[suffixes[id]]) / totals[contexts[id]];
  }
  probabilities[SENTENCE_START + 1] = 1;
  return {
    index: ngrams.index,
    logProbabilities: probabilities.map(Math.log),
    backoffs: reserved.map((mass, id) => (mass > 0 ? Math.log(mass / totals[id]) : 0)),
  };
}
