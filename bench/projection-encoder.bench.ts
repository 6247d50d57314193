// Projection with the encoder. Every figure comes from weights that were fitted without the document's English text.
import { encodedSet, readSets } from './projection/corpora.ts';
import { reportWithEncoder } from './projection/encoder-report.ts';

reportWithEncoder(await readSets(encodedSet));
