import type { Dictionary } from './dictionary.ts';
import { isOneToOne, lengthSums, type Profile, type ProfilePair, type Step } from './profile.ts';
import { LONGEST_SIDE, WordEvidence } from './word-evidence.ts';

/** A shape of bead. Costs are negative natural logarithms of odds against chance. */
export interface Move extends Step {
  readonly cost: number;
}

const SHAPES: readonly [source: number, target: number, probability: number][] = [
  [1, 1, 0.87],
  [1, 0, 0.005],
  [0, 1, 0.005],
  [1, 2, 0.05],
  [2, 1, 0.05],
  [2, 2, 0.003],
  [1, 3, 0.005],
  [3, 1, 0.005],
  [2, 3, 0.0003],
  [3, 2, 0.0003],
  [1, 4, 0.001],
  [4, 1, 0.001],
  [1, 5, 0.0002],
  [5, 1, 0.0002],
];
export const MOVES: readonly Move[] = SHAPES.map(([source, target, p]) => ({ source, target, cost: -Math.log(p) }));

/** Untranslated sentences come in runs, so all but the first cost less. */
const CONTINUED_GAP = 1.5;
const EMPTY_ALONE = 1;
const EMPTY_FOR_FULL = 4;
/** Lengths differ by a Laplace distribution whose scale is this times the root of the length (Gale and Church 1993). */
const LENGTH_SPREAD = 1.1;
const SHORT_SENTENCE = 10;
/** The share of beads whose lengths tell nothing. */
const LENGTH_OUTLIERS = 0.01;
/** Beads other than 1:1 whose lengths differ by more scales than this are not tried. */
const WIDEST_DEVIATION = 10;
/** ln (2k − 1)! for k sentences, whose lengths each follow a gamma distribution of shape 2. */
const LOG_GAMMA = [0, 1, 6, 120, 5040, 362_880].map(Math.log);

/** The costs of the beads that end in one row of the search grid. Rows are visited in order. */
export class BeadCosts {
  private readonly words: WordEvidence;
  private readonly sourceSums: Float64Array;
  private readonly targetSums: Float64Array;
  private readonly wordScores: Float64Array;
  private readonly gammaScale: number;
  private row = 0;

  constructor(
    readonly texts: ProfilePair,
    dictionary: Dictionary,
  ) {
    this.words = new WordEvidence(texts, dictionary);
    this.sourceSums = lengthSums(texts.source);
    this.targetSums = lengthSums(texts.target).map((length) => length / dictionary.lengthRatio);
    this.wordScores = new Float64Array(texts.target.length * LONGEST_SIDE);
    this.gammaScale = (this.targetSums[texts.target.length] + SHORT_SENTENCE) / (texts.target.length + 1) / 2;
  }

  /** Moves on by one source sentence, for beads within the target sentences from `start` up to `end`. */
  nextRow(start: number, end: number): void {
    this.row++;
    this.words.enterNextSource();
    for (let target = start; target < end; target++) {
      this.words.score(target, this.wordScores, target * LONGEST_SIDE);
    }
  }

  reset(): void {
    this.row = 0;
    this.words.reset();
  }

  /** The cost of a bead that ends after `column` target sentences. `repeats` if the one before has the same shape. */
  of(move: Move, column: number, repeats: boolean): number {
    const { row, texts } = this;
    const sourceLength = this.sourceSums[row] - this.sourceSums[row - move.source];
    const targetLength = this.targetSums[column] - this.targetSums[column - move.target];
    if (move.source === 0 || move.target === 0) {
      if (sourceLength + targetLength === 0) return EMPTY_ALONE;
      return repeats ? CONTINUED_GAP : move.cost;
    }
    const scale = LENGTH_SPREAD * Math.sqrt((sourceLength + targetLength) / 2 + SHORT_SENTENCE);
    const deviation = Math.abs(targetLength - sourceLength) / scale;
    if (!isOneToOne(move)) {
      if (deviation > WIDEST_DEVIATION) return Infinity;
      if (!canJoin(texts.source, row, move.source) || !canJoin(texts.target, column, move.target)) return Infinity;
    } else if (sourceLength === 0 || targetLength === 0) {
      return sourceLength === targetLength ? 0 : EMPTY_FOR_FULL;
    }
    const lengthOdds = Math.exp(-deviation - this.logChance(targetLength, move.target)) / (2 * scale);
    let cost = move.cost - Math.log(LENGTH_OUTLIERS + Math.min(lengthOdds, 1 / LENGTH_OUTLIERS));
    for (let target = column - move.target; target < column; target++) {
      cost -= this.wordScores[target * LONGEST_SIDE + move.source - 1];
    }
    return cost;
  }

  /** The log density of `length` as the total of so many sentences picked at random. */
  private logChance(length: number, sentences: number): number {
    const scaled = length / this.gammaScale;
    return (2 * sentences - 1) * Math.log(scaled) - scaled - LOG_GAMMA[sentences] - Math.log(this.gammaScale);
  }
}

/** Whether the `count` sentences before `end` lie in one document, with words in the first and the last. */
function canJoin(sentences: readonly Profile[], end: number, count: number): boolean {
  for (let at = end - count + 1; at < end; at++) if (sentences[at].startsDocument) return false;
  return sentences[end - count].length > 0 && sentences[end - 1].length > 0;
}
