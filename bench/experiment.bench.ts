// Guillou's experiment, English to Czech, from plain text. The learned resolver reads the test sets, and the rules the
// far longer training text. Only the judge sees the gold coreference.
// ANTECEDE_MT_MODEL may name a model that `mt train --pronouns` made.

import { readFileSync, writeFileSync } from 'node:fs';
import { mtTranslate } from '../src/commands/mt/translate.ts';
import { sentenceForms } from '../src/document/forms.ts';
import { readCorpus } from '../src/formats/corpora/corpus.ts';
import type { EvaluateResult, SystemEvaluation } from '../src/pronouns/results/evaluation.ts';
import { COUNT_LABELS } from '../src/report/pronoun-tables.ts';
import { type Cell, formatTable } from '../src/report/table.ts';
import { collect, sum } from '../src/support/collections.ts';
import { SILENT } from '../src/support/reporter.ts';
import { describeCost, measureAntecede, scratch } from './measure.ts';
import { written } from './pronouns/sets.ts';
import { enCs, qualityOf, TRAIN, TUNE } from './translate/corpus.ts';

const SYSTEMS = { Baseline: { baseline: true }, Annotated: {}, Repaired: { mend: true } };

interface Outcome {
  reference: string;
  outputs: string[];
  /** One for each test set. */
  evaluations: EvaluateResult[];
}

function trained(): string {
  const model = scratch('two-step-model');
  const cost = measureAntecede([...TRAIN, ...TUNE, '--pronouns', '--source-docs', enCs('train.docs'), '-o', model]);
  console.log(`Training and tuning both systems: ${describeCost(cost)}`);
  return model;
}

async function plainTextOf(file: string, set: string): Promise<{ words: string; sourceDocs: string }> {
  const documents = await collect(readCorpus(file));
  const lines = documents.flatMap((document) => sentenceForms(document).map((forms) => forms.join(' ')));
  const ids = documents.flatMap(({ index, sentences }) => sentences.map(() => `document${index}`));
  return { words: written(`${set}.en`, lines), sourceDocs: written(`${set}.docs`, ids) };
}

async function run(model: string, set: string): Promise<Outcome> {
  const [source, reference] = [enCs(`coref-${set}.en.conllu`), enCs(`coref-${set}.cs`)];
  const { words, sourceDocs } = await plainTextOf(source, set);
  const outputs: string[] = [];
  for (const [name, options] of Object.entries(SYSTEMS)) {
    const output = scratch(`${set}-${name}.cs`);
    const reporter = { ...SILENT, info: (message: string) => console.log(`${set}, ${name}: ${message}`) };
    const before = process.cpuUsage();
    await mtTranslate(model, words, { ...options, sourceDocs, resolver: 'learned', output, reporter });
    const { user, system } = process.cpuUsage(before);
    reporter.info(`${((user + system) / 1e6).toFixed(1)} s CPU`);
    outputs.push(output);
  }
  const flags = ['--reference', reference, '--target-lang', 'cs', '--json'];
  const { stdout } = measureAntecede(['pronouns', 'evaluate', source, ...outputs, ...flags]);
  return { reference, outputs, evaluations: [JSON.parse(stdout)] };
}

function pooled(outcomes: Outcome[]): Outcome {
  const joined = (name: string, fileOf: (outcome: Outcome) => string): string => {
    writeFileSync(scratch(name), Buffer.concat(outcomes.map((outcome) => readFileSync(fileOf(outcome)))));
    return scratch(name);
  };
  return {
    reference: joined('all.cs', ({ reference }) => reference),
    outputs: Object.keys(SYSTEMS).map((name, at) => joined(`all-${name}.cs`, ({ outputs }) => outputs[at])),
    evaluations: outcomes.flatMap(({ evaluations }) => evaluations),
  };
}

function print(title: string, { reference, outputs, evaluations }: Outcome): void {
  const totals = (figureOf: (system: SystemEvaluation) => number): number[] =>
    outputs.map((_, at) => sum(evaluations, ({ systems }) => figureOf(systems[at])));
  const [coreferential] = totals(({ counts }) => counts.coreferential);
  const counted = (countOf: (system: SystemEvaluation) => number): Cell[] =>
    totals(countOf).map((count) => ({ count }));
  const averaged = (shareOf: (system: SystemEvaluation) => number): Cell[] =>
    totals((system) => (shareOf(system) * system.counts.coreferential) / coreferential);
  const qualities = outputs.map((output) => qualityOf(output, reference));
  const rows = [
    ...Object.entries(COUNT_LABELS).map(([key, label]) => [label, ...counted(({ counts }) => counts[key])]),
    ['Disagreeing', ...counted(({ items }) => items.filter(({ verdict }) => verdict === 'disagrees').length)],
    ['Accuracy', ...averaged(({ accuracy }) => accuracy)],
    ['Accuracy with drops', ...averaged(({ accuracyWithDrops }) => accuracyWithDrops)],
    ['Reference match, identical', ...averaged(({ referenceMatch }) => referenceMatch?.identical ?? 0)],
    ['Reference match, with variants', ...averaged(({ referenceMatch }) => referenceMatch?.withVariants ?? 0)],
    ['BLEU', ...qualities.map(({ bleu }) => bleu)],
    ['chrF2', ...qualities.map(({ chrf }) => chrf)],
  ];
  console.log(`\n${formatTable({ header: [title, ...Object.keys(SYSTEMS)], rows })}`);
}

const model = process.env.ANTECEDE_MT_MODEL ?? trained();
const [news, ted] = [await run(model, 'news'), await run(model, 'ted')];
print('coref-news', news);
print('coref-ted', ted);
print('Both', pooled([news, ted]));
console.log("The evaluation aligns each output anew: it does not use the decoder's trace, which repair saw.");
