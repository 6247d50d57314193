import { PairIndex } from '../../support/arrays/pair-index.ts';
import type { OptionRange } from './options.ts';

/** Source words from `start` up to `end` that have translation options. */
export interface Span {
  start: number;
  end: number;
  options: OptionRange;
}

/** A span that may be translated next, and where that leads. */
export interface Move extends Span {
  id: number;
  /** Plus an option's kind, this numbers what recombination compares: the span, the coverage and the kind. */
  key: number;
  reached: Coverage;
  /** An estimate of the score that is still to come after the move. */
  future: number;
}

/** Which words are translated: all before `firstGap`, and word `firstGap + i` where bit `i` of `window` is set. */
export interface Coverage {
  firstGap: number;
  window: number;
  future: number;
  /** By the length of the span; filled when first needed. */
  moves: Move[][] | undefined;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The coverages of one sentence. Thousands of hypotheses share a few, so each is worked out once. */
export class Coverages {
  readonly empty: Coverage;
  readonly moves: Move[] = [];
  private keyCount = 0;
  private readonly index = new PairIndex();
  private readonly known: Coverage[] = [];
  /** The best estimate for the words from each position to the end of the sentence. */
  private readonly tails: Float64Array;
  /** For each start, the best estimate for each length up to the distortion limit. */
  private readonly gaps: Float64Array[];

  /** `spans` has the spans that start at each word, shortest first. */
  constructor(
    private readonly spans: readonly (readonly Span[])[],
    private readonly distortionLimit: number,
    private readonly distortionWeight: number,
  ) {
    this.tails = new Float64Array(spans.length + 1).fill(-Infinity, 0, spans.length);
    this.gaps = Array.from(this.tails, () => new Float64Array(distortionLimit + 1).fill(-Infinity, 1));
    for (let start = spans.length - 1; start >= 0; start--) {
      const gaps = this.gaps[start];
      for (const { end, options } of spans[start]) {
        this.tails[start] = Math.max(this.tails[start], options.estimate + this.tails[end]);
        for (let length = end - start; length <= distortionLimit; length++) {
          gaps[length] = Math.max(gaps[length], options.estimate + this.gaps[end][start + length - end]);
        }
      }
    }
    this.empty = this.coverage(0, 0);
  }

  movesFrom(coverage: Coverage): Move[][] {
    coverage.moves ??= this.findMoves(coverage);
    return coverage.moves;
  }

  private findMoves({ firstGap, window }: Coverage): Move[][] {
    const byLength: Move[][] = [];
    const lastStart = Math.min(firstGap + this.distortionLimit, this.spans.length - 1);
    for (let start = firstGap; start <= lastStart; start++) {
      const ahead = window >>> (start - firstGap);
      const room = ahead === 0 ? Infinity : lowestBit(ahead);
      for (const { end, options } of this.spans[start]) {
        // The jump back to the first gap must fit the limit too.
        if (end - start > room || (start > firstGap && end - firstGap > this.distortionLimit)) break;
        const reached = this.after(firstGap, window, start, end);
        const jumpBack = reached.window === 0 ? 0 : Math.abs(end - reached.firstGap);
        // Charging a jump that cannot be avoided at once keeps such hypotheses from crowding the stack.
        const future = reached.future - Math.max(this.distortionWeight, 0) * jumpBack;
        // Span and coverage reached decide the coverage left, so no other move has both.
        const move = { id: this.moves.length, key: this.keyCount, start, end, options, reached, future };
        this.keyCount += options.to - options.from;
        this.moves.push(move);
        while (byLength.length <= end - start) byLength.push([]);
        byLength[end - start].push(move);
      }
    }
    return byLength;
  }

  private after(firstGap: number, window: number, start: number, end: number): Coverage {
    const length = end - start;
    if (start > firstGap) return this.coverage(firstGap, window | (((1 << length) - 1) << (start - firstGap)));
    const rest = window === 0 ? 0 : window >>> length;
    const joined = lowestBit(~rest);
    return this.coverage(end + joined, rest >>> joined);
  }

  private coverage(firstGap: number, window: number): Coverage {
    const at = this.index.add(firstGap, window) - 1;
    this.known[at] ??= { firstGap, window, future: this.futureOf(firstGap, window), moves: undefined };
    return this.known[at];
  }

  private futureOf(firstGap: number, window: number): number {
    let future = 0;
    let start = firstGap;
    for (let rest = window; rest !== 0; ) {
      const gap = lowestBit(rest);
      const covered = lowestBit(~(rest >>> gap));
      future += this.gaps[start][gap];
      start += gap + covered;
      rest >>>= gap + covered;
    }
    return future + this.tails[start];
  }
}
