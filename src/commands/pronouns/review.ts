import { pageHtml } from '../../report/html/page.ts';
import { reviewPage } from '../../report/html/pronoun-pages.ts';
import { withReportFile } from '../../report/html/report-file.ts';
import { writeOutput } from '../../support/output.ts';
import { pronounsSample, type SampleOptions, type SampleResult } from './sample.ts';

export type ReviewOptions = Omit<SampleOptions, 'judge'>;

/** Writes a page on which a person judges a sample of two systems' pronouns, without being told which is which. */
export function pronounsReview(
  source: string,
  a: string,
  b: string,
  options: ReviewOptions = {},
): Promise<SampleResult> {
  const { output, seed } = options;
  return withReportFile(
    { ...options, output: undefined, report: output === '-' ? undefined : output },
    [source, a, b],
    async (draft) => {
      const sample = await pronounsSample(source, a, b, { ...options, output: undefined });
      const page = reviewPage(sample.pronouns, { systems: [a, b], language: sample.language, seed });
      await (output === '-' ? writeOutput(output, pageHtml(page)) : draft?.(page));
      return sample;
    },
  );
}
