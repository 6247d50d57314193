import { seededRandom, shuffled } from '../../support/random.ts';
import type { Question } from './scene.ts';
import { type Emit, noneFeatures, surfaceFeatures } from './surface-features.ts';
import { treeFeaturesFor } from './tree-features.ts';

const EPOCHS = 6;
const LEARNING_RATE = 0.3;
/** Damps the first steps of a feature, which AdaGrad would otherwise take at full size on any evidence. */
const INITIAL_SQUARES = 1;
const SEED = 2014;

/** Training starts from these weights, so a few examples already give a sensible ranker. */
const PRIOR: ReadonlyMap<string, number> = new Map(
  Object.entries({
    none: 1,
    linked: 1,
    probability: 1,
    possible: 0.5,
    taken: -1.5,
    distance: -0.5,
    between: 1,
    'to long': -1,
    'to punctuation': -2,
    'pronouns agree': 1.5,
    'same kind': 1,
  }),
);

export type Weights = ReadonlyMap<string, number>;

/** Calls `open` for each option, first "no counterpart" and then the candidates, and gives it that option's features. */
function describeOptions(question: Question, open: (option: number) => Emit): void {
  noneFeatures(question, open(0));
  const treeFeatures = treeFeaturesFor(question.item);
  for (const [index, candidate] of question.candidates.entries()) {
    const emit = open(index + 1);
    surfaceFeatures(question, candidate, emit);
    treeFeatures(candidate, emit);
  }
}

/** The probability of "no counterpart", then that of each candidate. */
export function rank(question: Question, weights: Weights): Float64Array {
  const scores = new Float64Array(question.candidates.length + 1);
  describeOptions(question, (option) => (name, value = 1) => {
    scores[option] += (weights.get(name) ?? 0) * value;
  });
  return softmax(scores);
}

function softmax(scores: Float64Array): Float64Array {
  const best = scores.reduce((a, b) => Math.max(a, b));
  const powers = scores.map((score) => Math.exp(score - best));
  const total = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / total);
}

interface Example {
  fold: number;
  /** Each feature's option, id and value. */
  options: Uint16Array;
  ids: Int32Array;
  values: Float32Array;
  /** For each option, whether it is right. */
  right: boolean[];
}

/** The examples of one direction, from which rankers are trained. */
export class TrainingSet {
  private readonly ids = new Map([...PRIOR.keys()].map((name, id) => [name, id]));
  private readonly examples: Example[] = [];

  get size(): number {
    return this.examples.length;
  }

  /** `right` has a flag for each option; at least one is set. */
  add(question: Question, right: boolean[], fold: number): void {
    const [options, ids, values]: number[][] = [[], [], []];
    describeOptions(question, (option) => (name, value = 1) => {
      const id = this.ids.get(name) ?? this.ids.size;
      this.ids.set(name, id);
      options.push(option);
      ids.push(id);
      values.push(value);
    });
    this.examples.push({
      fold,
      right,
      options: Uint16Array.from(options),
      ids: Int32Array.from(ids),
      values: Float32Array.from(values),
    });
  }

  /** Multinomial logistic regression by AdaGrad, which raises the summed probability of the right options. */
  train(leftOutFold?: number): Weights {
    const examples = this.examples.filter(({ fold }) => fold !== leftOutFold);
    const weights = new Float64Array(this.ids.size);
    weights.set([...PRIOR.values()]);
    const squares = new Float64Array(weights.length).fill(INITIAL_SQUARES);
    const gradient = new Float64Array(weights.length);
    const random = seededRandom(SEED);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const example of shuffled(examples, random)) {
        addGradient(example, weights, gradient);
        for (const id of example.ids) {
          if (gradient[id] === 0) continue;
          squares[id] += gradient[id] ** 2;
          weights[id] += (LEARNING_RATE * gradient[id]) / Math.sqrt(squares[id]);
          gradient[id] = 0;
        }
      }
    }
    const rounded = [...this.ids].map(([name, id]) => [name, Math.round(weights[id] * 1000) / 1000] as const);
    return new Map(rounded.filter(([, weight]) => weight !== 0));
  }
}

function addGradient({ options, ids, values, right }: Example, weights: Float64Array, gradient: Float64Array): void {
  const scores = new Float64Array(right.length);
  for (let at = 0; at < ids.length; at++) scores[options[at]] += weights[ids[at]] * values[at];
  const predicted = softmax(scores);
  const wanted = softmax(scores.map((score, option) => (right[option] ? score : -Infinity)));
  for (let at = 0; at < ids.length; at++)
    gradient[ids[at]] += (wanted[options[at]] - predicted[options[at]]) * values[at];
}
