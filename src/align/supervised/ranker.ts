import type { Option, Weights } from '../../learn/linear/model.ts';
import { rounded } from '../../learn/linear/stored.ts';
import type { TrainingSet } from '../../learn/linear/training-set.ts';
import { type Emit, noneFeatures, SURFACE_FEATURES, surfaceFeatures } from './surface-features.ts';
import type { RankingTask } from './tasks.ts';
import { TREE_FEATURES, treeFeaturesFor } from './tree-features.ts';

export const FEATURES: readonly string[] = [...SURFACE_FEATURES, ...TREE_FEATURES];

const SETTINGS = { epochs: 6, learningRate: 0.3, batchSize: 1, l2: 0, average: false, seed: 2014 };

/** Training starts from these weights, so a few examples already give a sensible ranker. */
const START: Weights = new Map(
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

/** First "no counterpart", then each candidate. */
export function optionsOf(task: RankingTask): Option[] {
  const treeFeatures = treeFeaturesFor(task.item);
  return [undefined, ...task.candidates].map((candidate) => {
    const features: [string, number][] = [];
    const emit: Emit = (name, value = 1) => features.push([name, value]);
    if (candidate) {
      surfaceFeatures(task, candidate, emit);
      treeFeatures(candidate, emit);
    } else noneFeatures(task, emit);
    return [features];
  });
}

/** The examples are tagged with their folds. */
export function fitRanker(examples: TrainingSet<number>, leftOutFold: number | undefined): Weights {
  return rounded(examples.fit({ ...SETTINGS, start: START, only: (fold) => fold !== leftOutFold }), 3, 0.001);
}
