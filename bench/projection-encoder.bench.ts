// Projection with the encoder. The weights are fitted without the document's English text, or its target language.
import { encodedSet, readSets } from './projection/corpora.ts';
import { reportWithEncoder } from './projection/encoder-report.ts';

reportWithEncoder(await readSets(encodedSet));
