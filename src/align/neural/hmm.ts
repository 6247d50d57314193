import type { Grid } from './grid.ts';

/** A word is e^(SHARPNESS × (cosine − NEUTRAL_COSINE)) times likelier to come from a word than from none. */
const SHARPNESS = 30;
const NEUTRAL_COSINE = 0.15;

/** The weights of jumps between the counterparts of neighbouring words. A step to the next word weighs 1. */
const STAY = 0.5;
const STEP_BACK = 0.25;
/** Each further word jumped over multiplies the weight by this. */
const DECAY = 0.5;
/** Added to every jump, so that a clause can move. */
const ANY_JUMP = 0.03;

/**
 * Spreads each weight over the positions that it can jump to, in linear time since jumps decay geometrically.
 * Swapping `ahead` and `back` gives the transposed step.
 */
function spread(weights: Float64Array, ahead: number, back: number): Float64Array {
  const result = new Float64Array(weights.length);
  let total = 0;
  let carried = 0;
  for (let at = 0; at < weights.length; at++) {
    result[at] = STAY * weights[at] + ahead * carried;
    carried = carried * DECAY + weights[at];
    total += weights[at];
  }
  carried = 0;
  for (let at = weights.length - 1; at >= 0; at--) {
    result[at] += back * carried + ANY_JUMP * total;
    carried = carried * DECAY + weights[at];
  }
  return result;
}

/**
 * For each row's word, the probability of each column being its counterpart, by the forward-backward algorithm over
 * the HMM of Vogel, Ney and Tillmann (1996). State 0 is the sentence's start; a word without counterpart keeps the state.
 */
export function rowPosteriors({ rows, columns, values: similarities }: Grid): Grid {
  const emissions = similarities.map((cosine) => Math.exp(SHARPNESS * (cosine - NEUTRAL_COSINE)));
  const jumpTotals = spread(new Float64Array(columns + 1).fill(1, 1), STEP_BACK, 1);
  const values = new Float64Array(rows * columns);
  const scales = new Float64Array(rows);

  const forward = new Float64Array(columns + 1).fill(1, 0, 1);
  for (let row = 0; row < rows; row++) {
    const arriving = spread(
      forward.map((weight, state) => weight / jumpTotals[state]),
      1,
      STEP_BACK,
    );
    for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
      values[cell] = arriving[column + 1] * emissions[cell];
      forward[column + 1] += values[cell];
    }
    scales[row] = forward.reduce((total, weight) => total + weight);
    for (let state = 0; state <= columns; state++) forward[state] /= scales[row];
  }

  const backward = new Float64Array(columns + 1).fill(1);
  const emitted = new Float64Array(columns + 1);
  for (let row = rows - 1; row >= 0; row--) {
    for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
      values[cell] *= backward[column + 1] / scales[row];
      emitted[column + 1] = emissions[cell] * backward[column + 1];
    }
    const leaving = spread(emitted, STEP_BACK, 1);
    for (let state = 0; state <= columns; state++) {
      backward[state] = (backward[state] + leaving[state] / jumpTotals[state]) / scales[row];
    }
  }
  return { rows, columns, values };
}
