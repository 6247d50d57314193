// From plain text with default flags, unless a row says otherwise. ANTECEDE_BENCH_RESOLVER=rules leaves out the encoder.

import type { PronounOptions } from '../src/commands/pronouns/setup.ts';
import { formatTable, type Table } from '../src/report/table.ts';
import { sum } from '../src/support/collections.ts';
import { percentage } from '../src/support/percentage.ts';
import { data } from '../test/support/environment.ts';
import { describeCost, measureAntecede } from './measure.ts';
import { contrastFigures, evaluateMqm, evaluateSet, mqmFigures, mqmFile } from './pronouns/figures.ts';
import { nounAccuracy } from './pronouns/morphology.ts';
import { contrapro, contrast, isHeldOut, news, wmt24 } from './pronouns/sets.ts';

const settings: PronounOptions = process.env.ANTECEDE_BENCH_RESOLVER === 'rules' ? { resolver: 'rules' } : {};
const LANGUAGES = ['cs', 'de', 'es', 'ru'];
const print = (table: Table): void => console.log(formatTable(table));

const nounRows = [];
for (const treebank of ['cs_fictree-ud-test', 'de_gsd-ud-test', 'fr_gsd-ud-test']) {
  const file = `${treebank}.conllu`;
  nounRows.push([treebank, await nounAccuracy(file, false), await nounAccuracy(file, true)]);
}
print({
  title: 'Nouns and names with the right gender, animacy and number, without the parser, %',
  header: ['Treebank', 'Built in', "With the language's other files as a lexicon"],
  rows: nounRows,
});

const contrastRows = [];
for (const set of [contrast('de'), contrast('fr'), contrapro()]) {
  const figures = await contrastFigures(set, await evaluateSet(set, settings), isHeldOut);
  const { contrasts: count, wrongFlagged, rightFlagged, wrongRestored, rightChanged } = figures;
  contrastRows.push([set.name, { count }, wrongFlagged, rightFlagged, wrongRestored, rightChanged]);
}
print({
  title: 'Contrastive sets, % of the held-out items',
  header: ['Set', 'Items', 'Wrong flagged', 'Right flagged', 'Wrong restored', 'Right changed'],
  rows: contrastRows,
});

const humanRows = [];
for (const set of [...LANGUAGES.map(wmt24), await news('pt', 'automatic')]) {
  const isChosen = set.options.targetLang === 'pt' ? () => true : isHeldOut;
  const figures = await contrastFigures(set, await evaluateSet(set, settings), isChosen);
  const counts = [figures.linesChanged, figures.faultyLines, figures.contrasts].map((count) => ({ count }));
  humanRows.push([set.name, figures.flagsPer100, ...counts, figures.wordFlagged]);
}
print({
  title: 'Human translations, held-out documents, and the same with one pronoun in a line swapped',
  header: ['Text', 'Flags for 100 pronouns', 'Lines changed', 'Faulty lines', 'Swaps', 'Swaps caught %'],
  rows: humanRows,
});

const mqm = mqmFigures(await evaluateMqm(settings));
const withReference = mqmFigures(await evaluateMqm({ ...settings, reference: [mqmFile('ref.de')] }));
print({
  title:
    "Errors of 13 German systems, against the raters' spans; the weights were fitted on them, see scripts/fit-pronouns.ts",
  header: ['', 'Precision', 'Recall'],
  rows: [
    ['Without a reference', mqm.precision, mqm.recall],
    ['With one', withReference.precision, withReference.recall],
  ],
});

const BOUNDS = [0, 0.05, 0.25, 0.5, 0.75, 1];
print({
  title: 'Calibration on those systems. Raters miss some errors',
  header: ['errorProbability', 'Pronouns', 'Mean %', 'In a marked span %'],
  rows: BOUNDS.slice(1).map((high, at) => {
    const bin = mqm.items.filter(({ item }) => item.errorProbability > BOUNDS[at] && item.errorProbability <= high);
    const mean = percentage(
      sum(bin, ({ item }) => item.errorProbability),
      bin.length,
    );
    return [
      `${BOUNDS[at]}–${high}`,
      { count: bin.length },
      mean,
      percentage(bin.filter(({ isMarked }) => isMarked).length, bin.length),
    ];
  }),
});

// Both commands must do their own encoding.
process.env.ANTECEDE_CACHE_MIB = '0';
const { source, options } = wmt24('de');
const flags = ['--source-docs', `${options.sourceDocs}`, ...(settings.resolver ? ['--resolver', 'rules'] : [])];
const files = [source, data('pronouns/wmt24/GPT-4.de'), ...flags, '--json'];
const [evaluation, checks] = [['pronouns', 'evaluate'], ['check']].map((call) => measureAntecede([...call, ...files]));
console.log(`evaluate, one system: ${describeCost(evaluation)}`);
console.log(
  `check: ${describeCost(checks)}, ${(checks.cpuSeconds / evaluation.cpuSeconds).toFixed(2)} times the CPU time`,
);
