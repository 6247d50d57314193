import { type Features, softmax } from '../../src/project/refined/ranker.ts';
import { seededRandom, shuffled } from '../../src/support/random.ts';
import type { Example } from './examples.ts';

const EPOCHS = 4;
const LEARNING_RATE = 0.25;
/** The precision of the Gaussian prior on each weight. */
const SHRINKAGE = 4;

/** An example with numbered features, each group of them once. */
export interface Packed {
  groups: { ids: Int32Array; values: Float32Array }[];
  options: number[][];
  right: number[];
}

export class FeatureNames {
  readonly ids = new Map<string, number>();

  pack({ options, right }: Example): Packed {
    const groups = new Map<Features, number>();
    const numbered = options.map(({ features }) => features.map((group) => numberOf(groups, group)));
    const packGroup = (group: Features) => {
      const active = group.filter(([, value]) => value !== 0);
      return {
        ids: new Int32Array(active.map(([name]) => numberOf(this.ids, name))),
        values: new Float32Array(active.map(([, value]) => value)),
      };
    };
    return { groups: [...groups.keys()].map(packGroup), options: numbered, right };
  }
}

function numberOf<K>(numbers: Map<K, number>, key: K): number {
  const number = numbers.get(key) ?? numbers.size;
  numbers.set(key, number);
  return number;
}

/** Maximizes the likelihood of any right option, with AdaGrad; the result is the mean of the last epoch's weights. */
export function fitWeights(examples: readonly Packed[], names: FeatureNames): Map<string, number> {
  const weights = new Float64Array(names.ids.size);
  const squares = new Float64Array(weights.length).fill(1);
  const mean = new Float64Array(weights.length);
  const random = seededRandom(1);
  const batch = 16;
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    const order = shuffled(examples, random);
    for (let start = 0; start < order.length; start += batch) {
      const gradient = weights.map((weight) => (-weight * SHRINKAGE * batch) / order.length);
      for (const example of order.slice(start, start + batch)) addGradient(example, weights, gradient);
      for (let id = 0; id < weights.length; id++) {
        squares[id] += gradient[id] ** 2;
        weights[id] += (LEARNING_RATE * gradient[id]) / Math.sqrt(squares[id]);
        if (epoch === EPOCHS) mean[id] += weights[id] / Math.ceil(order.length / batch);
      }
    }
  }
  return new Map([...names.ids].map(([name, id]) => [name, mean[id]]));
}

function addGradient({ groups, options, right }: Packed, weights: Float64Array, gradient: Float64Array): void {
  const groupScores = groups.map(({ ids, values }) => {
    let score = 0;
    for (let at = 0; at < ids.length; at++) score += weights[ids[at]] * values[at];
    return score;
  });
  const scores = options.map((option) => option.reduce((score, group) => score + groupScores[group], 0));
  const pulls = new Float64Array(groups.length);
  softmax(scores).forEach((probability, option) => {
    for (const group of options[option]) pulls[group] -= probability;
  });
  softmax(right.map((option) => scores[option])).forEach((probability, at) => {
    for (const group of options[right[at]]) pulls[group] += probability;
  });
  groups.forEach(({ ids, values }, group) => {
    if (Math.abs(pulls[group]) < 1e-4) return;
    for (let at = 0; at < ids.length; at++) gradient[ids[at]] += pulls[group] * values[at];
  });
}
