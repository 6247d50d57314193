// Fits the refined method's weights on all of the public projection sets: see docs/projection.md.
import { writeFileSync } from 'node:fs';
import { alignedSet, SETS } from '../bench/projection/corpora.ts';
import { PlacementExamples } from '../bench/projection/training.ts';
import type { Weights } from '../src/learn/linear/model.ts';
import { formatWeights, rounded } from '../src/learn/linear/stored.ts';

/** Smaller weights change no ranking worth keeping. */
const LEAST_WEIGHT = 0.03;

const PROVENANCE = {
  command: 'npx tsx scripts/fit-projection.ts',
  data: [
    'ParCorFull (Lapshinova-Koltunski, Hardmeier, Krielke, Ferreira, Lartaud), CC BY-NC 4.0',
    'MMC (Zheng, Xia, Yarmohammadi, Van Durme), licence not established',
  ],
};

function save(name: string, weights: Weights): void {
  const file = new URL(`../src/project/weights/${name}.json`, import.meta.url);
  writeFileSync(file, formatWeights(rounded(weights, 2, LEAST_WEIGHT), PROVENANCE));
}

const pairs = [];
for (const name of SETS) pairs.push(...(await alignedSet(name)));
save('links', PlacementExamples.ofLinks(pairs).weights());
