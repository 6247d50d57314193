import { readFileSync, writeFileSync } from 'node:fs';
import { formatTable } from '../src/report/table.ts';
import { hasPythonModule, PYTHON } from '../test/support/environment.ts';
import { type Cost, measure, measureAntecede, scratch } from './measure.ts';
import { enCs, qualityOf, TRAIN, TUNE } from './translate/corpus.ts';

/** From moses/README.md in the test data. Training is the quicker variant of each of its three stages. */
const MOSES = {
  trainSeconds: 42 + 67 + 1.1,
  trainMiB: 397,
  tuneSeconds: 2150,
  loadSeconds: 32,
  decodeMiB: 2687,
  tokens: 48_021,
  decodeSeconds: 276,
  bleu: 12.13,
  chrf: 43.38,
};
const ONE_THREAD = ['--threads', '1'];

const [model, output, empty] = ['mt-model', 'test.cs', 'empty.en'].map(scratch);
writeFileSync(empty, '');
const training = measureAntecede([...TRAIN, ...ONE_THREAD, '-o', model]);
const withTuning = measureAntecede([...TRAIN, ...TUNE, ...ONE_THREAD, '-o', model]);
const translate = (input: string, file: string, flags: string[]): Cost =>
  measureAntecede(['mt', 'translate', model, input, '-o', file, ...flags]);
const loading = translate(empty, output, ONE_THREAD);
const decoding = translate(enCs('test.en'), output, ONE_THREAD);
const threaded = translate(enCs('test.en'), scratch('threaded.cs'), ['--threads', '2']);
const { bleu, chrf } = qualityOf(output, enCs('test.cs'));

const rows: [string, number, number][] = [
  ['Training, CPU s', training.cpuSeconds, MOSES.trainSeconds],
  ['Training, peak MiB', training.peakMiB, MOSES.trainMiB],
  ['Tuning, CPU s', withTuning.cpuSeconds - training.cpuSeconds, MOSES.tuneSeconds],
  ['Start and load, CPU s', loading.cpuSeconds, MOSES.loadSeconds],
  [
    'Decoding, words a CPU s',
    MOSES.tokens / (decoding.cpuSeconds - loading.cpuSeconds),
    MOSES.tokens / MOSES.decodeSeconds,
  ],
  ['Decoding, peak MiB', decoding.peakMiB, MOSES.decodeMiB],
  ['Decoding on two threads, peak MiB', threaded.peakMiB, MOSES.decodeMiB],
  ['BLEU', bleu, MOSES.bleu],
  ['chrF2', chrf, MOSES.chrf],
];
console.log('Moses is not run here: its figures are those recorded in moses/README.md, on another machine.');
console.log('Both search with stacks of 200, a distortion limit of 6 and 20 options a phrase, each in its own model.');
console.log("Words are counted as Moses's tokenizer splits them.\n");
console.log(
  formatTable({ header: ['en-cs', 'Antecede', 'Moses', 'Ratio'], rows: rows.map((row) => [...row, row[1] / row[2]]) }),
);
console.log(
  `Start and load: ${loading.wallSeconds.toFixed(2)} s wall. Training with tuning: ${withTuning.peakMiB.toFixed(0)} MiB.`,
);
console.log(`Two threads give the same bytes: ${readFileSync(output).equals(readFileSync(scratch('threaded.cs')))}`);
if (hasPythonModule('sacrebleu')) {
  const { stdout } = measure(PYTHON, ['-m', 'sacrebleu', enCs('test.cs'), '-i', output, '-lc', '-b', '-w', '2']);
  console.log(`sacreBLEU's own BLEU: ${stdout.trim()}`);
} else console.log('sacreBLEU is not installed, so BLEU is only our own.');
