import { copyFileSync, mkdirSync } from 'node:fs';
import { data } from '../test/support/environment.ts';
import { describeCost, measureAntecede, scratch } from './measure.ts';

const PAPER_PAIRS = 49_208;
const SAMPLES = ['f00001.treex.gz', 'f00002.treex.gz'];
const SAMPLE_PAIRS = 417;

const copies = Math.ceil(PAPER_PAIRS / SAMPLE_PAIRS);
const folder = scratch('treex');
mkdirSync(folder);
for (let copy = 0; copy < copies; copy++) {
  for (const name of SAMPLES) copyFileSync(data(`treex/${name}`), `${folder}/${copy}-${name}`);
}

const flags = ['--source-lang', 'en', '--target-lang', 'cs', '--method', 'paper', '--both-directions', '--json'];
const cost = measureAntecede(['analyze', folder, folder, ...flags]);
const { total, reverse } = JSON.parse(cost.stdout);
console.log(`analyze, ${copies * SAMPLE_PAIRS} Treex sentence pairs, both directions: ${describeCost(cost)}`);
console.log(`anaphora F: en→cs ${total.anaphora.f1.toFixed(2)}, cs→en ${reverse.total.anaphora.f1.toFixed(2)}`);
