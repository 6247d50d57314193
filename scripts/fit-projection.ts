// Fits the refined method's weights on all of the public projection sets: see docs/projection.md.
import { writeFileSync } from 'node:fs';
import { alignedSet, encodedSet, FOLDS, foldOf, readSets } from '../bench/projection/corpora.ts';
import { JoinExamples } from '../bench/projection/join-examples.ts';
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

const aligned = [...(await readSets(alignedSet)).values()].flat();
const encoded = [...(await readSets(encodedSet)).values()].flat();
const placement = PlacementExamples.ofEncoder(encoded);
const byFold = Array.from({ length: FOLDS }, (_, fold) => placement.weights({ fold }));
const { linking, confidence } = new JoinExamples(encoded, ({ pair }) => byFold[foldOf(pair)]).weights();
save('links', PlacementExamples.ofLinks(aligned).weights());
save('encoder', placement.weights());
save('linking', linking);
save('confidence', confidence);
