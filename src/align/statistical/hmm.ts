import { SETTINGS } from './settings.ts';
import { WINDOW } from './window.ts';

/** A matrix seen from one direction: each of `steps` words is explained by one of `states` words, or by none. */
export interface Trellis {
  /** Emission scores, which become posteriors. */
  cells: Float64Array;
  steps: number;
  states: number;
  stepStride: number;
  stateStride: number;
}

const REACH = 4;
const NEAR = [0.008, 0.014, 0.025, 0.04, 0.1, 0.55, 0.11, 0.045, 0.022];
const NEAR_REVERSED = NEAR.toReversed();
const FAR = 0.003;
const PADDED = WINDOW + 2 * REACH;

/** Posteriors under a model that only favours the diagonal (Dyer, Chahuneau and Smith 2013). */
export function diagonalPosteriors({ cells, steps, states, stepStride, stateStride }: Trellis): void {
  const { nullProbability, tension } = SETTINGS;
  for (let step = 0; step < steps; step++) {
    let priors = 0;
    let total = 0;
    for (let state = 0, cell = step * stepStride; state < states; state++, cell += stateStride) {
      const prior = Math.exp(-tension * Math.abs((state + 0.5) / states - (step + 0.5) / steps));
      cells[cell] *= prior;
      priors += prior;
      total += cells[cell];
    }
    const scale = 1 / (total + (priors * nullProbability) / (1 - nullProbability));
    for (let state = 0, cell = step * stepStride; state < states; state++, cell += stateStride) cells[cell] *= scale;
  }
}

/** The forward-backward algorithm for the HMM of Vogel, Ney and Tillmann (1996). */
export class Hmm {
  private readonly arrived = new Float64Array(WINDOW * WINDOW);
  private readonly scales = new Float64Array(WINDOW);
  private readonly norms = new Float64Array(WINDOW);
  private readonly mass = new Float64Array(WINDOW);
  private readonly padded = new Float64Array(PADDED);
  private readonly spread = new Float64Array(WINDOW);

  posteriors({ cells, steps, states, stepStride, stateStride }: Trellis): void {
    const { arrived, scales, norms, mass, padded, spread } = this;
    const stay = SETTINGS.nullProbability;
    padded.fill(1, REACH, REACH + states).fill(0, REACH + states, 2 * REACH + states);
    this.jump(states, NEAR);
    for (let state = 0; state < states; state++) norms[state] = (1 - stay) / spread[state];
    mass.fill(0, 0, states);
    let start = 1;
    let startTotal = 0;
    for (let state = 0; state < states; state++) startTotal += FAR + (NEAR[REACH + state + 1] ?? 0);
    for (let step = 0; step < steps; step++) {
      for (let state = 0; state < states; state++) padded[REACH + state] = mass[state] * norms[state];
      this.jump(states, NEAR_REVERSED);
      const fromStart = (start * (1 - stay)) / startTotal;
      let total = start * stay;
      for (let state = 0, cell = step * stepStride; state < states; state++, cell += stateStride) {
        const entry = fromStart * (state < REACH ? FAR + NEAR[REACH + state + 1] : FAR);
        const value = (spread[state] + entry) * cells[cell];
        arrived[cell] = value;
        mass[state] = value + stay * mass[state];
        total += mass[state];
      }
      scales[step] = 1 / total;
      start *= stay / total;
      for (let state = 0; state < states; state++) mass[state] *= scales[step];
    }
    let end = 0;
    for (let state = 0; state < states; state++) {
      const exit = FAR + (NEAR[REACH + states - state] ?? 0);
      end += mass[state] * exit;
      mass[state] = exit;
    }
    end += start * FAR;
    for (let state = 0; state < states; state++) mass[state] /= end;
    for (let step = steps - 1; step >= 0; step--) {
      for (let state = 0, cell = step * stepStride; state < states; state++, cell += stateStride) {
        mass[state] *= scales[step];
        padded[REACH + state] = mass[state] * cells[cell];
        cells[cell] = arrived[cell] * mass[state];
      }
      this.jump(states, NEAR);
      for (let state = 0; state < states; state++) mass[state] = spread[state] * norms[state] + stay * mass[state];
    }
  }

  private jump(states: number, weights: readonly number[]): void {
    const { padded, spread } = this;
    let total = 0;
    for (let state = 0; state < states; state++) total += padded[REACH + state];
    for (let state = 0; state < states; state++) {
      let value = FAR * total;
      for (let tap = 0; tap <= 2 * REACH; tap++) value += weights[tap] * padded[state + tap];
      spread[state] = value;
    }
  }
}
