import { writeFileSync } from 'node:fs';
import type { Weights } from '../../src/learn/linear/model.ts';
import { formatWeights, rounded } from '../../src/learn/linear/stored.ts';
import type { ProjectionWeights } from '../../src/project/weights.ts';
import { type EncodedPair, FOLDS, foldOf } from './corpora.ts';
import { JoinExamples } from './join-examples.ts';
import { PlacementExamples } from './training.ts';

/** Smaller weights change no ranking worth keeping. */
const LEAST_WEIGHT = 0.03;

const PROVENANCE = {
  command: 'npx tsx scripts/fit-projection.ts',
  data: [
    'ParCorFull (Lapshinova-Koltunski, Hardmeier, Krielke, Ferreira, Lartaud), CC BY-NC 4.0',
    'MMC (Zheng, Xia, Yarmohammadi, Van Durme), licence not established',
  ],
};

/** `conventional` are the same pairs, resolved under the schemes of their gold. */
export function weightsWithEncoder(
  pairs: readonly EncodedPair[],
  conventional: readonly EncodedPair[],
): Omit<ProjectionWeights, 'links'> {
  const placement = PlacementExamples.ofEncoder(pairs);
  const byFold = Array.from({ length: FOLDS }, (_, fold) => placement.weights({ folds: [fold] }));
  const join = new JoinExamples(conventional, ({ pair }) => byFold[foldOf(pair)]);
  return { encoder: placement.weights(), ...join.weights() };
}

export function saveWeights(all: Partial<Record<keyof ProjectionWeights, Weights>>, models: readonly string[]): void {
  for (const [name, weights] of Object.entries(all)) {
    const file = new URL(`../../src/project/weights/${name}.json`, import.meta.url);
    writeFileSync(file, formatWeights(rounded(weights, 2, LEAST_WEIGHT), { ...PROVENANCE, models }));
  }
}
