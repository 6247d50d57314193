import { stringify } from 'csv-stringify/sync';
import { type SampledPronoun, type SampleSizes, samplePronouns } from '../../pronouns/manual/sample.ts';
import { blankRow, SHEET_COLUMNS, SHEET_TITLE } from '../../pronouns/manual/sheet.ts';
import type { CoreferenceOrigin } from '../../pronouns/results/evaluation.ts';
import { spreadsheetText } from '../../report/table.ts';
import { writeOutput } from '../../support/output.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { checkOutputs } from '../clashes.ts';
import { pronounsEvaluate } from './evaluate.ts';
import type { PronounOptions } from './setup.ts';

export interface SampleOptions extends PronounOptions, SampleSizes {
  output?: string;
  /** The name to put in each row. */
  judge?: string;
}

export interface SampleResult {
  pronouns: SampledPronoun[];
  coreference: CoreferenceOrigin;
  /** Of the translations. */
  language: string;
  signature: string;
}

/** Writes a sample of two systems' pronouns, in the paper's markup, as a TSV sheet for a judge to fill in. */
export async function pronounsSample(
  source: string,
  a: string,
  b: string,
  options: SampleOptions = {},
): Promise<SampleResult> {
  await checkOutputs('pronouns sample', { source, a, b }, options);
  const { output, judge, reporter = SILENT } = options;
  const { systems, coreference, language, signature } = await pronounsEvaluate(source, [a, b], options);
  const pronouns = samplePronouns(systems[0].items, systems[1].items, options);
  if (output !== undefined) {
    const rows = pronouns.map((pronoun) => blankRow(pronoun, [a, b], judge));
    const cells = rows.map((row) => SHEET_COLUMNS.map((column) => spreadsheetText(row[column])));
    await writeOutput(output, stringify([[SHEET_TITLE], SHEET_COLUMNS, ...cells], { delimiter: '\t' }));
  }
  const differences = pronouns.filter(({ sample }) => sample === 'difference').length;
  reporter.info(
    `sampled ${counted(differences, 'difference')} and ${counted(pronouns.length - differences, 'match', 'matches')}`,
  );
  return { pronouns, coreference, language, signature };
}
