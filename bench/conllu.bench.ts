import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { data, hasPythonModule, PYTHON } from '../test/support/environment.ts';
import { copiesOf } from './copies.ts';
import { describeCost, measure, measureAntecede, scratch } from './measure.ts';

const COPIES = 5;

/** udapi parses `Entity` only when asked for the entities, and Antecede always does. */
const UDAPI = `import sys, udapi
document = udapi.Document(sys.argv[1])
document.coref_entities
document.store_conllu(sys.argv[2])`;

const input = scratch('input.conllu');
const output = scratch('output.conllu');
writeFileSync(input, copiesOf(readFileSync(data('corefud/es_ancora-corefud-dev.conllu'), 'utf8'), COPIES));

const ours = measureAntecede(['convert', input, '-o', output]);
const verdict = readFileSync(output).equals(readFileSync(input)) ? 'the same bytes' : 'OTHER BYTES';
console.log(`read and write ${COPIES} copies of AnCora: ${describeCost(ours)}, ${verdict}`);

if (existsSync(PYTHON) && hasPythonModule('udapi')) {
  const udapi = measure(PYTHON, ['-c', UDAPI, input, output]);
  console.log(`udapi: ${describeCost(udapi)}`);
  console.log(`Antecede is ${(udapi.cpuSeconds / ours.cpuSeconds).toFixed(1)} times as fast, by CPU time`);
} else {
  console.log('udapi is not installed');
}
