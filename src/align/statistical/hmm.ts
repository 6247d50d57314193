import { newMatrix, newRow, WINDOW } from './window.ts';

/** A matrix seen from one direction: each of `steps` words is explained by one of `states` words, or by none. */
export interface Trellis {
  emissions: Float64Array;
  /** The emission of each step when it has no link. */
  nulls: Float64Array;
  posteriors: Float64Array;
  steps: number;
  states: number;
  stepStride: number;
  stateStride: number;
}

const NULL_PROBABILITY = 0.13;
const LINK_PROBABILITY = 1 - NULL_PROBABILITY;
const DIAGONAL_TENSION = 4;

/** Every jump has the weight FAR. Those from -3 to +4 have these on top. */
const FAR = 0.005;
const NEAR = Float64Array.of(0.016, 0.027, 0.04, 0.05, 0.45, 0.11, 0.045, 0.022);
const NEAR_REVERSED = NEAR.toReversed();
const BACK = 3;
const AHEAD = 4;
const jumpWeight = (distance: number): number => FAR + (distance <= AHEAD ? NEAR[BACK + distance] : 0);

/** Posteriors under a model that only favours the diagonal (Dyer, Chahuneau and Smith 2013). */
export function diagonalPosteriors(trellis: Trellis): void {
  const { emissions, nulls, posteriors, steps, states, stepStride, stateStride } = trellis;
  const growth = Math.exp(DIAGONAL_TENSION / states);
  for (let step = 0; step < steps; step++) {
    let offDiagonal = Math.exp(DIAGONAL_TENSION * (0.5 / states - (step + 0.5) / steps));
    let priors = 0;
    let total = 0;
    for (let state = 0, cell = step * stepStride; state < states; state++, cell += stateStride) {
      const prior = offDiagonal < 1 ? offDiagonal : 1 / offDiagonal;
      offDiagonal *= growth;
      posteriors[cell] = emissions[cell] * prior;
      priors += prior;
      total += posteriors[cell];
    }
    const scale = 1 / (total + (priors * nulls[step] * NULL_PROBABILITY) / LINK_PROBABILITY);
    for (let state = 0, cell = step * stepStride; state < states; state++, cell += stateStride) {
      posteriors[cell] *= scale;
    }
  }
}

/** The forward probability of each cell's link, and the factor that keeps each step's in range. */
const arrived = newMatrix();
const scales = newRow();
/** For each state: 1 / the weight of all jumps from it, and the probability of being there, by a link or after one. */
const norms = newRow();
const mass = newRow();
/** What `spreadJumps` reads, from AHEAD on and with zeros around it, and what it writes. */
const padded = new Float64Array(WINDOW + 2 * AHEAD + 1);
const spread = newRow();

/** Convolves `padded` with the jumps, starting at `from`. Unrolled, since training spends most of its time here. */
function spreadJumps(states: number, weights: Float64Array, from: number, total: number): void {
  const far = FAR * total;
  const w0 = weights[0];
  const w1 = weights[1];
  const w2 = weights[2];
  const w3 = weights[3];
  const w4 = weights[4];
  const w5 = weights[5];
  const w6 = weights[6];
  const w7 = weights[7];
  for (let state = 0, at = from; state < states; state++, at++) {
    const left = w0 * padded[at] + w1 * padded[at + 1] + w2 * padded[at + 2] + w3 * padded[at + 3];
    const right = w4 * padded[at + 4] + w5 * padded[at + 5] + w6 * padded[at + 6] + w7 * padded[at + 7];
    spread[state] = far + left + right;
  }
}

/** Forward-backward for the HMM of Vogel, Ney and Tillmann (1996). A word without a link keeps the last state. */
export function hmmPosteriors(trellis: Trellis): void {
  const { states } = trellis;
  padded.fill(1, AHEAD, AHEAD + states).fill(0, AHEAD + states, 2 * AHEAD + states);
  spreadJumps(states, NEAR, AHEAD - BACK, states);
  for (let state = 0; state < states; state++) norms[state] = LINK_PROBABILITY / spread[state];
  // The sentence ends with a jump to just past its last word.
  let likelihood = FAR * runForward(trellis);
  for (let state = 0; state < states; state++) likelihood += mass[state] * jumpWeight(states - state);
  for (let state = 0; state < states; state++) mass[state] = jumpWeight(states - state) / likelihood;
  runBackward(trellis);
}

/** Gives the probability that no word has a link. */
function runForward({ emissions, nulls, steps, states, stepStride, stateStride }: Trellis): number {
  let unstarted = 1;
  let startWeights = 0;
  let leaving = 0;
  let scale = 1;
  for (let state = 0; state < states; state++) startWeights += jumpWeight(state + 1);
  mass.fill(0, 0, states);
  padded.fill(0, AHEAD, AHEAD + states);
  for (let step = 0; step < steps; step++) {
    // The sentence starts with a jump from just before its first word.
    padded[AHEAD - 1] = (unstarted * LINK_PROBABILITY) / startWeights;
    spreadJumps(states, NEAR_REVERSED, 0, leaving + padded[AHEAD - 1]);
    const stay = NULL_PROBABILITY * nulls[step];
    unstarted *= stay * scale;
    let total = unstarted;
    leaving = 0;
    for (let state = 0, cell = step * stepStride; state < states; state++, cell += stateStride) {
      const linked = spread[state] * emissions[cell] * scale;
      const here = linked + stay * scale * mass[state];
      arrived[cell] = linked;
      mass[state] = here;
      padded[AHEAD + state] = here * norms[state];
      leaving += here * norms[state];
      total += here;
    }
    scales[step] = scale;
    scale = 1 / total;
  }
  padded[AHEAD - 1] = 0;
  return unstarted;
}

function runBackward({ emissions, nulls, posteriors, steps, states, stepStride, stateStride }: Trellis): void {
  for (let step = steps - 1; step >= 0; step--) {
    let total = 0;
    for (let state = 0, cell = step * stepStride; state < states; state++, cell += stateStride) {
      const onward = mass[state] * emissions[cell];
      padded[AHEAD + state] = onward;
      total += onward;
      posteriors[cell] = arrived[cell] * mass[state];
    }
    spreadJumps(states, NEAR, AHEAD - BACK, total);
    const stay = NULL_PROBABILITY * nulls[step];
    const scale = scales[step];
    for (let state = 0; state < states; state++) {
      mass[state] = (spread[state] * norms[state] + stay * mass[state]) * scale;
    }
  }
}
