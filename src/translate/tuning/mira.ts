import { Column } from '../../support/arrays/column.ts';
import { type Random, shuffled } from '../../support/random.ts';
import { BLEU_COUNTS, bleuOf, REFERENCE_LENGTH } from '../metrics/bleu.ts';
import { addCounts } from '../metrics/ngrams.ts';

const EPOCHS = 30;
/** The largest step, C in Cherry and Foster (2012), and their decay of the background corpus. */
const LARGEST_STEP = 0.01;
const DECAY = 0.999;
/** Candidates say little about weights far from those that found them: a round moves by this share of their length. */
const FURTHEST_MOVE = 0.25;

/** The translations that the decoder has offered for one sentence so far, as rows of features and of BLEU counts. */
export class Candidates {
  size = 0;
  private readonly features = new Column<Float32Array>(Float32Array);
  private readonly counts = new Column<Int32Array>(Int32Array);

  add(features: readonly number[], counts: readonly number[]): void {
    for (const value of features) this.features.push(value);
    for (const count of counts) this.counts.push(count);
    this.size++;
  }

  featuresOf(candidate: number, width: number): Float32Array {
    return this.features.values.subarray(candidate * width, (candidate + 1) * width);
  }

  countsOf(candidate: number): Int32Array {
    return this.counts.values.subarray(candidate * BLEU_COUNTS, (candidate + 1) * BLEU_COUNTS);
  }

  modelScore(candidate: number, weights: Float64Array): number {
    const { values } = this.features;
    let score = 0;
    for (let at = 0; at < weights.length; at++) score += weights[at] * values[candidate * weights.length + at];
    return score;
  }

  /** The BLEU of the background with the candidate added, in units of reference words. */
  gain(candidate: number, background: Float64Array, scratch: Float64Array): number {
    const { values } = this.counts;
    for (let at = 0; at < BLEU_COUNTS; at++) scratch[at] = background[at] + values[candidate * BLEU_COUNTS + at];
    return (bleuOf(scratch) / 100) * scratch[REFERENCE_LENGTH];
  }

  best(weights: Float64Array): number {
    let best = 0;
    let bestScore = -Infinity;
    for (let candidate = 0; candidate < this.size; candidate++) {
      const score = this.modelScore(candidate, weights);
      if (score > bestScore) [best, bestScore] = [candidate, score];
    }
    return best;
  }
}

/** Moves `weights` from the candidate to fear, which scores well and is bad, towards the one to hope for. */
function update(candidates: Candidates, weights: Float64Array, background: Float64Array): void {
  const scratch = new Float64Array(BLEU_COUNTS);
  let [hope, fear, hopeValue, fearValue] = [0, 0, -Infinity, -Infinity];
  for (let candidate = 0; candidate < candidates.size; candidate++) {
    const score = candidates.modelScore(candidate, weights);
    const gain = candidates.gain(candidate, background, scratch);
    if (score + gain > hopeValue) [hope, hopeValue] = [candidate, score + gain];
    if (score - gain > fearValue) [fear, fearValue] = [candidate, score - gain];
  }
  const margin = (candidate: number): number =>
    candidates.gain(candidate, background, scratch) - candidates.modelScore(candidate, weights);
  const loss = margin(hope) - margin(fear);
  const feared = candidates.featuresOf(fear, weights.length);
  const direction = candidates.featuresOf(hope, weights.length).map((value, at) => value - feared[at]);
  const squaredLength = direction.reduce((total, value) => total + value ** 2, 0);
  const chosen = candidates.countsOf(candidates.best(weights));
  if (loss > 0 && squaredLength > 0) {
    const step = Math.min(LARGEST_STEP, loss / squaredLength);
    for (let at = 0; at < weights.length; at++) weights[at] += step * direction[at];
  }
  for (let at = 0; at < BLEU_COUNTS; at++) background[at] = DECAY * background[at] + chosen[at];
}

function corpusBleu(sentences: readonly Candidates[], weights: Float64Array): number {
  const counts: number[] = [];
  for (const candidates of sentences) addCounts(counts, candidates.countsOf(candidates.best(weights)));
  return bleuOf(counts);
}

/** Batch k-best MIRA: of the averaged weights after each epoch, those with the best BLEU on the candidates. */
export function optimize(sentences: readonly Candidates[], start: readonly number[], random: Random): number[] {
  const weights = Float64Array.from(start);
  const sums = new Float64Array(start.length);
  const background = new Float64Array(BLEU_COUNTS).fill(1);
  let best = { weights: [...start], bleu: -Infinity };
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const candidates of shuffled(sentences, random)) {
      update(candidates, weights, background);
      for (let at = 0; at < sums.length; at++) sums[at] += weights[at];
    }
    const averaged = sums.map((total) => total / (epoch * sentences.length));
    const distance = Math.hypot(...averaged.map((weight, at) => weight - start[at]));
    const share = Math.min(1, (FURTHEST_MOVE * Math.hypot(...start)) / distance);
    const trusted = averaged.map((weight, at) => start[at] + share * (weight - start[at]));
    const bleu = corpusBleu(sentences, trusted);
    if (bleu > best.bleu) best = { weights: [...trusted], bleu };
    if (share < 1) break;
  }
  return best.weights;
}
