import type { Document } from '../document/model.ts';
import { corpusFormat } from '../formats/corpora/corpus.ts';
import type { ReadOptions } from '../formats/corpora/format.ts';
import { isSegmentFormat } from '../formats/segments/formats.ts';
import type { Corrector } from '../project/corrections/corrector.ts';
import { AntecedeError, located } from '../support/errors.ts';
import { type Reporter, SILENT } from '../support/reporter.ts';

type Reading = Pick<ReadOptions, 'former'>;

/**
 * How to read the `files` of a run, so that stored corrections find their words. Those that link units which are now
 * documents of their own can hold only if the units are one document again.
 */
export async function correctedReading(
  files: readonly { path: string; format?: string }[],
  corrector: Corrector | undefined,
  { report, reporter = SILENT }: { report?: string; reporter?: Reporter },
  targets: (reading: Reading) => AsyncIterable<Document>,
): Promise<Reading> {
  if (!corrector) return report === undefined ? {} : { former: 'text' };
  const formats = await Promise.all(files.map(({ path, format }) => corpusFormat(path, { format })));
  const fits = (former: Reading['former']): Promise<boolean> =>
    // The run itself reports what is wrong with its files.
    corrector
      .fits(targets({ former }))
      .catch((error) => (error instanceof AntecedeError ? false : Promise.reject(error)));
  if (!formats.some(isSegmentFormat) || (await fits('text')) || !(await fits('documents'))) return { former: 'text' };
  reporter.info(located({ file: files[0].path }, 'its units are read as running text, as the corrections had them'));
  return { former: 'documents' };
}
