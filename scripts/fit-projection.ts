// Fits the refined method's weights on all of the public projection sets: see docs/projection.md.
import { writeFileSync } from 'node:fs';
import { trainingSets } from '../bench/projection/corpora.ts';
import { TrainingData } from '../bench/projection/training.ts';

/** Smaller weights change no ranking worth keeping. */
const LEAST_WEIGHT = 0.03;

const sets = await trainingSets({ neural: true });
const weights = [...new TrainingData([...sets.values()].flat()).weights()]
  .filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT)
  .map(([name, weight]) => [name, Number(weight.toFixed(2))] as const)
  .sort(([a], [b]) => (a < b ? -1 : 1));
const file = new URL('../src/project/refined/weights.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(Object.fromEntries(weights), null, 2)}\n`);
