import { floats } from '../../support/arrays/column.ts';
import { PairIndex } from '../../support/arrays/pair-index.ts';
import type { Move } from './coverage.ts';
import { NO_STEP, Steps } from './lattice.ts';

/** A hypothesis this far below the best of its stack is dropped: Moses's default beam threshold. */
const BEAM_WIDTH = -Math.log(0.00001);

/** Gathers the hypotheses that cover one number of words, recombines them, and keeps the best. */
export class Stack {
  /** A hypothesis whose score and future are below this cannot be among the best. */
  threshold: number = -Infinity;
  /** The steps that lost a recombination, for all stacks of the sentence. */
  readonly rivals: Steps = new Steps();
  keepsRivals = false;
  private readonly steps = new Steps();
  private readonly futures = floats();
  private readonly index = new PairIndex();
  /** A min-heap of the best totals, each as it was when its hypothesis first arrived. */
  private readonly best: Float64Array;

  constructor(size: number) {
    this.best = new Float64Array(size).fill(-Infinity);
  }

  /** Hypotheses are recombined if they agree in `key` and `state`. */
  add(key: number, state: number, previous: number, move: Move, option: number, score: number): void {
    const { steps } = this;
    this.threshold = Math.max(this.threshold, score + move.future - BEAM_WIDTH);
    const at = this.index.add(key, state) - 1;
    if (at === steps.length) {
      steps.push(previous, move.id, option, state, score, NO_STEP);
      this.futures.push(move.future);
      this.raiseThreshold(score + move.future);
    } else if (score > steps.scores.values[at]) {
      if (this.keepsRivals) steps.rivals.values[at] = this.rivals.pushFrom(steps, at);
      steps.previous.values[at] = previous;
      steps.moves.values[at] = move.id;
      steps.options.values[at] = option;
      steps.scores.values[at] = score;
      this.futures.values[at] = move.future;
    } else if (this.keepsRivals) {
      steps.rivals.values[at] = this.rivals.push(previous, move.id, option, state, score, steps.rivals.values[at]);
    }
  }

  /** Appends the best hypotheses to `kept`, best first, and starts afresh. */
  drainInto(kept: Steps): void {
    const totals = this.futures.values;
    const survivors: number[] = [];
    for (let at = 0; at < this.steps.length; at++) {
      totals[at] += this.steps.scores.values[at];
      if (totals[at] >= this.threshold) survivors.push(at);
    }
    survivors.sort((a, b) => (totals[a] < totals[b] ? 1 : totals[a] > totals[b] ? -1 : 0));
    for (const at of survivors.slice(0, this.best.length)) kept.pushFrom(this.steps, at);
    this.steps.clear();
    this.index.clear();
    this.futures.length = 0;
    this.best.fill(-Infinity);
    this.threshold = -Infinity;
  }

  private raiseThreshold(total: number): void {
    const { best } = this;
    let at = 0;
    for (let child = 1; child < best.length; child = 2 * at + 1) {
      if (child + 1 < best.length && best[child + 1] < best[child]) child++;
      if (best[child] >= total) break;
      best[at] = best[child];
      at = child;
    }
    best[at] = total;
    this.threshold = Math.max(this.threshold, best[0]);
  }
}
