import { BeadCosts, MOVES } from './bead-costs.ts';
import type { Dictionary } from './dictionary.ts';
import { isOneToOne, type ProfilePair } from './profile.ts';
import { LONGEST_SIDE } from './word-evidence.ts';

/** Other alignments are weighed that stray up to so many pairs from the given one. */
const REACH = 2;
const WIDTH = 2 * REACH + 1;
/**
 * The prior odds that a pair is two unrelated sentences. They are set high, since a dictionary that was learned from
 * the pairs themselves flatters them; the value is calibrated on Czech and Russian with one line in twenty replaced.
 */
const UNRELATED = 0.4;

interface Edge {
  from: number;
  to: number;
  cost: number;
  /** The given pair that this bead is, if any. */
  pair?: number;
}

/**
 * For each of some consecutive sentence pairs, the probability that its two sides translate each other and nothing
 * else: its share of all alignments nearby, by the forward-backward algorithm. It is 0 where a side is empty.
 */
export function pairProbabilities(texts: ProfilePair, dictionary: Dictionary): number[] {
  const { length } = texts.source;
  const edges = edgesOf(texts, dictionary);
  const [forward, backward] = [0, 1].map(() => new Float64Array((length + 1) * WIDTH).fill(-Infinity));
  const [start, end] = [cellOf(0, 0), cellOf(length, length)];
  forward[start] = 0;
  backward[end] = 0;
  for (const { from, to, cost } of edges) forward[to] = logSum(forward[to], forward[from] - cost);
  for (const { from, to, cost } of edges.toReversed()) backward[from] = logSum(backward[from], backward[to] - cost);
  const probabilities = new Array<number>(length).fill(0);
  for (const { from, to, cost, pair } of edges) {
    if (pair === undefined || texts.source[pair].length === 0 || texts.target[pair].length === 0) continue;
    probabilities[pair] = Math.min(1, Math.exp(forward[from] - cost + backward[to] - forward[end]));
  }
  return probabilities;
}

const cellOf = (row: number, column: number): number => row * WIDTH + column - row + REACH;

/** In the order of the cells in which they end. */
function edgesOf(texts: ProfilePair, dictionary: Dictionary): Edge[] {
  const { length } = texts.source;
  const costs = new BeadCosts(texts, dictionary);
  const edges: Edge[] = [];
  for (let row = 0; row <= length; row++) {
    const [low, high] = [Math.max(0, row - REACH), Math.min(length, row + REACH)];
    if (row > 0) costs.nextRow(Math.max(0, low - LONGEST_SIDE), high);
    for (let column = low; column <= high; column++) {
      for (const move of MOVES) {
        const [fromRow, fromColumn] = [row - move.source, column - move.target];
        if (fromRow < 0 || fromColumn < 0 || Math.abs(fromColumn - fromRow) > REACH) continue;
        const ends = { from: cellOf(fromRow, fromColumn), to: cellOf(row, column) };
        const isGiven = row === column && isOneToOne(move);
        edges.push({ ...ends, cost: costs.of(move, column, false), pair: isGiven ? fromRow : undefined });
        if (isGiven) edges.push({ ...ends, cost: -Math.log(UNRELATED) });
      }
    }
  }
  costs.reset();
  return edges;
}

function logSum(a: number, b: number): number {
  const larger = Math.max(a, b);
  return larger === -Infinity ? larger : larger + Math.log1p(Math.exp(-Math.abs(a - b)));
}
