import { NONE, PairIndex } from '../../support/arrays/pair-index.ts';
import { sum } from '../../support/collections.ts';

/** The n-grams of a line's references, as integer ids, to match any number of hypotheses against. */
export class ReferenceNgrams {
  private readonly trie = new PairIndex();
  private readonly counts: Int32Array;
  private readonly unused: Int32Array;

  constructor(
    references: readonly (readonly number[])[],
    private readonly order: number,
  ) {
    this.counts = new Int32Array(sum(references, ({ length }) => length) * order + 1);
    this.unused = new Int32Array(this.counts.length);
    for (const reference of references) {
      const seen = this.unused.fill(0);
      for (let start = 0; start < reference.length; start++) {
        let ngram = NONE;
        for (let at = start; at < Math.min(start + order, reference.length); at++) {
          ngram = this.trie.add(ngram, reference[at]);
          this.counts[ngram] = Math.max(this.counts[ngram], ++seen[ngram]);
        }
      }
    }
  }

  /** For each length from 1, the hypothesis's n-grams that a reference has, each no more often than in any one. */
  matches(hypothesis: readonly number[]): number[] {
    const matches = new Array<number>(this.order).fill(0);
    this.unused.set(this.counts);
    for (let start = 0; start < hypothesis.length; start++) {
      let ngram = NONE;
      for (let at = start; at < Math.min(start + this.order, hypothesis.length); at++) {
        ngram = this.trie.find(ngram, hypothesis[at]);
        if (ngram === NONE) break;
        if (this.unused[ngram]-- > 0) matches[at - start]++;
      }
    }
    return matches;
  }
}

/** How many n-grams of each length from 1 to `order` a text of this length has. */
export function ngramTotals(length: number, order: number): number[] {
  return Array.from({ length: order }, (_, shorter) => Math.max(length - shorter, 0));
}

/** Adds `counts` to `sums`, which may start empty. */
export function addCounts(sums: number[], counts: ArrayLike<number>): void {
  for (let at = 0; at < counts.length; at++) sums[at] = (sums[at] ?? 0) + counts[at];
}
