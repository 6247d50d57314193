import { Column } from '../../support/arrays/column.ts';
import { NONE, PairIndex } from '../../support/arrays/pair-index.ts';
import { ORIENTATIONS, REORDERING_SCORES } from './table.ts';

/** Added to the count of each orientation, as Moses does. */
const PSEUDO_COUNT = 0.5;

/** A phrase table's `reorderingScores`. Most phrase pairs are rare and have equal counts, so they share rows. */
export class ReorderingRows {
  private readonly scores = new Column<Float32Array>(Float32Array);
  private readonly countTrie = new PairIndex();
  private readonly rowOfCounts = new Map<number, number>();

  constructor() {
    this.add(new Array(REORDERING_SCORES).fill(0));
  }

  add(logProbabilities: Iterable<number>): number {
    for (const score of logProbabilities) this.scores.push(score);
    return this.scores.length / REORDERING_SCORES - 1;
  }

  /** The row for these counts of the backward orientations, then the forward ones, in `total` occurrences. */
  ofCounts(counts: Int32Array, total: number): number {
    let key = NONE;
    for (let at = 0; at < REORDERING_SCORES; at++) key = this.countTrie.add(key, counts[at]);
    let row = this.rowOfCounts.get(key);
    if (row === undefined) {
      const smoothedTotal = total + ORIENTATIONS * PSEUDO_COUNT;
      row = this.add(Array.from(counts, (count) => Math.log((count + PSEUDO_COUNT) / smoothedTotal)));
      this.rowOfCounts.set(key, row);
    }
    return row;
  }

  finish(): Float32Array {
    return this.scores.toShared();
  }
}
