import { seededRandom, shuffled } from '../../support/random.ts';
import { softmax } from './model.ts';

/** One choice, with numbered features. */
export interface Example {
  /** The features of all groups, one group after another. */
  ids: Int32Array;
  values: Float32Array;
  groupEnds: readonly number[];
  /** The groups of each option. */
  options: readonly (readonly number[])[];
  right: readonly number[];
}

export interface FitSettings {
  epochs: number;
  learningRate: number;
  /** Examples to a step; `Infinity` for all. */
  batchSize: number;
  /** The precision of a Gaussian prior on each weight. */
  l2: number;
  /** Damps a feature's first steps, which AdaGrad would otherwise take at full size on any evidence. */
  damping: number;
  /** Gives the mean of the last epoch's weights, which varies less than its last step's. */
  average: boolean;
  seed: number;
}

const DEFAULTS: FitSettings = {
  epochs: 10,
  learningRate: 0.3,
  batchSize: 16,
  l2: 1,
  damping: 1,
  average: true,
  seed: 1,
};

/** AdaGrad (Duchi et al. 2011). A step touches only its examples' features, however many others there are. */
export function fitVector(
  examples: readonly Example[],
  start: Float64Array,
  given: Partial<FitSettings>,
): Float64Array {
  const { epochs, learningRate, batchSize, l2, damping, average, seed } = { ...DEFAULTS, ...given };
  const weights = start.slice();
  const squares = new Float64Array(weights.length).fill(damping);
  const gradient = new Float64Array(weights.length);
  const lastAboveMean = new Float64Array(weights.length);
  const decay = decayPerOccurrence(examples, weights.length, l2);
  const size = Math.min(batchSize, examples.length);
  const steps = Math.ceil(examples.length / size);
  const random = seededRandom(seed);
  for (let epoch = 1; epoch <= epochs; epoch++) {
    const order = shuffled(examples, random);
    for (let step = 0; step < steps; step++) {
      const batch = order.slice(step * size, (step + 1) * size);
      const shareOfEarlierSteps = average && epoch === epochs ? step / steps : 0;
      for (const example of batch) addGradient(example, weights, decay, gradient);
      for (const { ids } of batch) {
        for (let at = 0; at < ids.length; at++) {
          const id = ids[at];
          if (gradient[id] === 0) continue;
          squares[id] += gradient[id] ** 2;
          const change = (learningRate * gradient[id]) / Math.sqrt(squares[id]);
          weights[id] += change;
          lastAboveMean[id] += change * shareOfEarlierSteps;
          gradient[id] = 0;
        }
      }
    }
  }
  return weights.map((weight, id) => weight - lastAboveMean[id]);
}

/** The prior's pull on a weight is shared among the feature's occurrences, so an epoch applies it once. */
function decayPerOccurrence(examples: readonly Example[], features: number, l2: number): Float64Array {
  const counts = new Float64Array(features);
  for (const { ids } of examples) for (const id of ids) counts[id]++;
  return counts.map((count) => l2 / Math.max(1, count));
}

function addGradient(example: Example, weights: Float64Array, decay: Float64Array, gradient: Float64Array): void {
  const { ids, values, groupEnds, options, right } = example;
  let at = 0;
  const groupScores = groupEnds.map((end) => {
    let score = 0;
    for (; at < end; at++) score += weights[ids[at]] * values[at];
    return score;
  });
  const scores = options.map((groups) => groups.reduce((score, group) => score + groupScores[group], 0));
  const errors = softmax(scores).map((probability) => -probability);
  const wanted = softmax(right.map((option) => scores[option]));
  for (const [position, option] of right.entries()) errors[option] += wanted[position];
  const groupErrors = groupEnds.map(() => 0);
  for (const [option, groups] of options.entries()) for (const group of groups) groupErrors[group] += errors[option];
  for (let group = 0, entry = 0; group < groupEnds.length; group++) {
    for (; entry < groupEnds[group]; entry++) {
      const id = ids[entry];
      gradient[id] += groupErrors[group] * values[entry] - decay[id] * weights[id];
    }
  }
}
