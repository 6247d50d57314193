import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AerCounts } from '../src/align/aer.ts';
import { DEFAULT_ENCODER, findModel } from '../src/encoder/model-files.ts';
import { formatTable } from '../src/report/table.ts';
import { sum } from '../src/support/collections.ts';
import { SILENT } from '../src/support/reporter.ts';
import { BIN } from '../test/support/environment.ts';
import { describeCost, measure, scratch } from './measure.ts';
import { printHeldOut } from './neural/held-out.ts';
import { readLinks, XL_WA, xlWaCall, xlWaFile, xlWaSet } from './neural/sets.ts';

const { folder } = await findModel(DEFAULT_ENCODER, SILENT);
const withMean = (scores: number[]): number[] => [...scores, sum(scores, (score) => score) / scores.length];

const runs = XL_WA.map((language) =>
  measure('env', ['ANTECEDE_CACHE_MIB=0', process.execPath, BIN, ...xlWaCall(language), '--aligner', 'neural']),
);
const cpuSeconds = sum(runs, (run) => run.cpuSeconds);
const peakMiB = Math.max(...runs.map((run) => run.peakMiB));
const rows = [['antecede', ...withMean(runs.map(({ stdout }) => JSON.parse(stdout).aer))]];
console.log(`antecede, five calls, one thread, no cache: ${cpuSeconds.toFixed(2)} s CPU, ${peakMiB.toFixed(0)} MiB`);

const python = process.env.ANTECEDE_SIMALIGN_PYTHON;
if (python) await runSimAlign(python);
else console.log('SimAlign is absent: set ANTECEDE_SIMALIGN_PYTHON to a Python that has it');

console.log(`\n${formatTable({ title: `AER with ${DEFAULT_ENCODER}`, header: ['aligner', ...XL_WA, 'mean'], rows })}`);
await printHeldOut();

/** One call for all sets, so that it loads its model only once. */
async function runSimAlign(python: string): Promise<void> {
  const files = ['source.txt', 'target.txt'].map((name) => {
    writeFileSync(scratch(name), XL_WA.map((language) => readFileSync(xlWaFile(language, name), 'utf8')).join(''));
    return scratch(name);
  });
  const cost = measure(python, [join(import.meta.dirname, 'peers/run_simalign.py'), folder, ...files]);
  console.log(`SimAlign, one call, one thread: ${describeCost(cost)}`);
  console.log(`CPU time against SimAlign: ${(cpuSeconds / cost.cpuSeconds).toFixed(2)}`);
  for (const [column, method] of ['Argmax', 'Itermax'].entries()) {
    const lines = cost.stdout.split('\n').map((line) => `${line.split('\t')[column]}\n`);
    const scores = [];
    for (const language of XL_WA) {
      const { pairs, gold } = await xlWaSet(language);
      writeFileSync(scratch('links'), lines.splice(0, pairs.length).join(''));
      const counts = new AerCounts();
      for (const [at, links] of (await readLinks(scratch('links'), pairs)).entries()) counts.add(links, gold[at]);
      scores.push(counts.score().aer);
    }
    rows.push([`SimAlign ${method}`, ...withMean(scores)]);
  }
}
