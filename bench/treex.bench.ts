import { appendFileSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { data } from '../test/support/environment.ts';
import { describeCost, measureAntecede, scratch } from './measure.ts';

/** The size of PCEDT 2.0 Coref. */
const PAIRS = 49_208;
const MOST_MIB = 500;

const sample = gunzipSync(readFileSync(data('treex/f00001.treex.gz'))).toString();
const [head, body, tail] = sample.split(/(?<=<bundles>\n)|(?=^ *<\/bundles>)/m);
// Without their indentation, which is most of the bytes and is cut before parsing.
const bundles = body.split(/^(?= {4}<LM id=)/m).map((bundle) => bundle.replace(/^ +/gm, ''));

// One file, in which each copy has ids of its own. Gzip members that follow each other are one stream.
const file = scratch('repeated.treex.gz');
const append = (text: string): void => appendFileSync(file, gzipSync(text, { level: 1 }));
append(head);
for (let written = 0; written < PAIRS; written += bundles.length) {
  const copy = bundles.slice(0, PAIRS - written).join('');
  append(copy.replaceAll('-f00001-', `-c${written}-`).replaceAll('<blockid>', `<blockid>c${written}`));
}
append(tail);

const cost = measureAntecede(['analyze', file, file, '--source-lang', 'en', '--target-lang', 'cs', '--json']);
const { mentions } = JSON.parse(cost.stdout).total;
console.log(`analyze, ${PAIRS} Treex sentence pairs, ${mentions} target mentions: ${describeCost(cost)}`);
console.log(`peak memory is ${cost.peakMiB <= MOST_MIB ? 'within' : 'OVER'} ${MOST_MIB} MiB`);
