// Fits the refined method's weights on all of the public projection sets: see docs/projection.md.
import { alignedSet, encodedSet, readSets, underOwnSchemes } from '../bench/projection/corpora.ts';
import { saveWeights, weightsWithEncoder } from '../bench/projection/fitting.ts';
import { PlacementExamples } from '../bench/projection/training.ts';
import { withModels } from '../src/pipeline/models.ts';

const aligned = [...(await readSets(alignedSet)).values()].flat();
saveWeights({ links: PlacementExamples.ofLinks(aligned).weights() }, ['aligner:statistical']);

const sets = await readSets(encodedSet);
const [pairs, conventional] = [sets, await underOwnSchemes(sets)].map((own) => [...own.values()].flat());
const models = await withModels({}, async (opened) => [
  'aligner:neural',
  `resolver:${(await opened.resolver()).description}`,
  `parser:${(await opened.parser()).description}`,
]);
saveWeights(weightsWithEncoder(pairs, conventional), models);
