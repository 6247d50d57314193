import { writeFileSync } from 'node:fs';
import { type EncodedSet, encodeSet, fitLinkWeights } from '../bench/neural/examples.ts';
import { XL_WA, xlWaSet } from '../bench/neural/sets.ts';
import { openEncoder } from '../src/encoder/encoder.ts';
import { formatWeights, rounded } from '../src/learn/linear/stored.ts';

const encoder = await openEncoder();
const sets: EncodedSet[] = [];
for (const language of XL_WA) sets.push(await encodeSet(await xlWaSet(language), encoder));
await encoder.close();

writeFileSync(
  new URL('../src/align/neural/weights.json', import.meta.url),
  formatWeights(rounded(fitLinkWeights(sets), 2), {
    command: 'npx tsx scripts/fit-neural-aligner.ts',
    data: ['XL-WA (en-es, en-et, en-nl, en-ru, en-sl), Martelli et al., CC BY-NC-SA 4.0'],
  }),
);
