import { stringify } from 'csv-stringify/sync';
import { openText } from '../../corpus/read/open.ts';
import { namedTranslations } from '../../corpus/read/targets.ts';
import { type SampledPronoun, type SampleSizes, samplePronouns } from '../../pronouns/manual/sample.ts';
import { blankRow, SHEET_COLUMNS, SHEET_TITLE } from '../../pronouns/manual/sheet.ts';
import type { CoreferenceOrigin } from '../../pronouns/results/evaluation.ts';
import { spreadsheetText } from '../../report/table.ts';
import { AntecedeError } from '../../support/errors.ts';
import { writeOutput } from '../../support/output.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { checkOutputs } from '../clashes.ts';
import { type EvaluatedTexts, evaluateFiles } from './evaluate.ts';
import type { PronounOptions } from './setup.ts';

export interface SampleOptions extends PronounOptions, SampleSizes {
  output?: string;
  /** The name to put in each row. */
  judge?: string;
}

export interface SampleResult {
  pronouns: SampledPronoun[];
  /** The names of A and B: a file's path, or a text's name in its file. */
  systems: [string, string];
  coreference: CoreferenceOrigin;
  /** Of the translations. */
  language: string;
  signature: string;
}

/** Writes a sample of two systems' pronouns, in the paper's markup, as a TSV sheet for a judge to fill in. */
export async function pronounsSample(
  source: string,
  a?: string,
  b?: string,
  options: SampleOptions = {},
): Promise<SampleResult> {
  await checkOutputs('pronouns sample', { source, a, b }, options);
  return (await sampleFiles(source, a, b, options)).sample;
}

export async function sampleFiles(
  source: string,
  a: string | undefined,
  b: string | undefined,
  options: SampleOptions,
): Promise<{ sample: SampleResult; texts: EvaluatedTexts }> {
  const { output, judge, reporter = SILENT } = options;
  const files = [...new Set([a, b])].filter((file) => file !== undefined);
  const names = await twoSystems(source, files, a !== undefined && a === b, options);
  const { result, texts } = await evaluateFiles(source, files, { ...options, system: names });
  const { systems, coreference, language, signature } = result;
  const pronouns = samplePronouns(systems[0].items, systems[1].items, options);
  if (output !== undefined) {
    const rows = pronouns.map((pronoun) => blankRow(pronoun, names, judge));
    const cells = rows.map((row) => SHEET_COLUMNS.map((column) => spreadsheetText(row[column])));
    await writeOutput(output, stringify([[SHEET_TITLE], SHEET_COLUMNS, ...cells], { delimiter: '\t' }));
  }
  const differences = pronouns.filter(({ sample }) => sample === 'difference').length;
  reporter.info(
    `sampled ${counted(differences, 'difference')} and ${counted(pronouns.length - differences, 'match', 'matches')}`,
  );
  return { sample: { pronouns, systems: names, coreference, language, signature }, texts };
}

/** Those that `system` names, else the only two that the files hold beside any references. */
async function twoSystems(
  source: string,
  files: readonly string[],
  isNamedTwice: boolean,
  options: SampleOptions,
): Promise<[string, string]> {
  const reading = {
    ...options,
    sourceLang: options.sourceLang ?? 'en',
    sentenceAlignment: undefined,
    reporter: SILENT,
  };
  const all = await namedTranslations(files, await openText(source, 'source', reading), reading);
  const systems = all.length > 2 ? all.filter(({ isReference }) => !isReference) : all;
  if (systems.length === 2) return [systems[0].name, systems[1].name];
  if (all.length === 1 && isNamedTwice && !options.system) return [all[0].name, all[0].name];
  const names = all.map(({ name }) => name).join(', ');
  throw new AntecedeError('BAD_CALL', `two systems are compared, and not ${all.length}: ${names}`, {
    hint: 'give two files of one translation each, or pick two translations by giving { system } twice',
  });
}
