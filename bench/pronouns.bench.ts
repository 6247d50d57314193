// Set ANTECEDE_BENCH_NEURAL=1 to add the figures with the neural aligner, which needs its model.

import { readFileSync, writeFileSync } from 'node:fs';
import { convert } from '../src/commands/convert.ts';
import { pronounsEvaluate } from '../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../src/commands/pronouns/repair.ts';
import type { PronounOptions } from '../src/commands/pronouns/setup.ts';
import { formatTable, type Table } from '../src/report/table.ts';
import { percentage } from '../src/support/percentage.ts';
import { data } from '../test/support/environment.ts';
import { describeCost, measureAntecede, scratch } from './measure.ts';
import { contrapro, discevalmt, linesOf, measureContrast } from './pronouns/contrastive.ts';
import { nounAccuracy } from './pronouns/morphology.ts';

const aligners = process.env.ANTECEDE_BENCH_NEURAL ? (['statistical', 'neural'] as const) : (['statistical'] as const);
const wmt = (file: string): string => data(`pronouns/wmt21-en-cs/${file}`);
const print = (table: Table): void => console.log(formatTable(table));

const nounRows = [];
for (const treebank of ['cs_fictree-ud-test', 'de_gsd-ud-test', 'fr_gsd-ud-test']) {
  const file = `${treebank}.conllu`;
  nounRows.push([treebank, await nounAccuracy(file, false), await nounAccuracy(file, true)]);
}
print({
  title: 'Nouns and names with the right gender, animacy and number, %',
  header: ['Treebank', 'Built in', "With the language's other files as a lexicon"],
  rows: nounRows,
});

const contrastRows = [];
for (const set of [contrapro(), discevalmt()]) {
  for (const aligner of aligners) contrastRows.push([set.name, aligner, ...(await measureContrast(set, { aligner }))]);
}
print({
  title: 'Contrastive sets, % of items',
  header: ['Set', 'Aligner', 'Wrong flagged', 'Right flagged', 'Wrong restored', 'Right changed'],
  rows: contrastRows,
});

/** A human translation should get verdicts, few flags and fewer changes. */
async function measureHuman(source: string, translation: string, options: PronounOptions): Promise<Table['rows'][0]> {
  const { systems, coreference } = await pronounsEvaluate(source, [translation], options);
  const [{ counts, verdicts }] = systems;
  const { changes } = await pronounsRepair(source, translation, options);
  return [
    coreference,
    { count: counts.coreferential },
    100 - percentage(verdicts.unknown, counts.coreferential),
    percentage(verdicts.disagrees, counts.coreferential),
    percentage(new Set(changes.map(({ line }) => line)).size, linesOf(translation).length),
  ];
}

const german = scratch('news.de');
await convert(data('projection/news-en-de/target.conllu'), { output: german, to: 'tokens' });
const plain = { sourceDocs: wmt('source.docs') };
const humans: [string, string, string, PronounOptions][] = [
  ['wmt21 reference A', wmt('source.en'), wmt('reference-A.cs'), plain],
  ['wmt21 reference B', wmt('source.en'), wmt('reference-B.cs'), plain],
  ['news-en-de', data('projection/news-en-de/source.conllu'), german, { tokenized: true, targetLang: 'de' }],
  ['en-cs coref-news', data('en-cs/coref-news.en.conllu'), data('en-cs/coref-news.cs'), {}],
  ['en-cs coref-ted', data('en-cs/coref-ted.en.conllu'), data('en-cs/coref-ted.cs'), {}],
];
const humanRows = [];
for (const [name, source, translation, options] of humans) {
  humanRows.push([name, ...(await measureHuman(source, translation, options))]);
}
print({
  title: 'Human translations',
  header: ['Text', 'Coreference', 'Pronouns', 'Not unknown %', 'Flagged %', 'Lines changed %'],
  rows: humanRows,
});

const systems = ['CUNI-DocTransformer', 'CUNI-Marian-Baselines', 'Facebook-AI', 'Online-G'];
const outputs = systems.map((system) => wmt(`${system}.cs`));
const evaluation = measureAntecede([
  'pronouns',
  'evaluate',
  wmt('source.en'),
  ...outputs,
  '--source-docs',
  wmt('source.docs'),
  '--json',
]);
const result: Awaited<ReturnType<typeof pronounsEvaluate>> = JSON.parse(evaluation.stdout);
print({
  title: 'Four WMT21 systems, from plain text',
  header: ['System', 'Accuracy', 'With drops', 'Flagged'],
  rows: result.systems.map(({ accuracy, accuracyWithDrops, verdicts }, at) => [
    systems[at],
    accuracy,
    accuracyWithDrops,
    { count: verdicts.disagrees },
  ]),
});

const [allSources, allOutputs] = [scratch('all.en'), scratch('all.cs')];
writeFileSync(allSources, readFileSync(wmt('source.en'), 'utf8').repeat(outputs.length));
writeFileSync(allOutputs, outputs.map((file) => readFileSync(file, 'utf8')).join(''));
const alignment = measureAntecede(['align', allSources, allOutputs, '-o', scratch('all.align')]);
console.log(`evaluate: ${describeCost(evaluation)}`);
console.log(`align, on the four systems' lines as one file: ${describeCost(alignment)}`);
console.log(`evaluate takes ${(evaluation.cpuSeconds / alignment.cpuSeconds).toFixed(2)} times the CPU time of align`);
