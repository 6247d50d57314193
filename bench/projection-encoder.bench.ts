// Projection with the encoder.
import { encodedSet, readSets, underOwnSchemes } from './projection/corpora.ts';
import { reportWithEncoder } from './projection/encoder-report.ts';

const sets = await readSets(encodedSet);
reportWithEncoder(sets, await underOwnSchemes(sets));
