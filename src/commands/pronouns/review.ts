import { givenLines } from '../../corpus/read/given-lines.ts';
import { pageHtml } from '../../report/html/page.ts';
import { earlierItems } from '../../report/html/replaced/review.ts';
import { withReportFile } from '../../report/html/report-file.ts';
import { reviewPage } from '../../report/html/review-page.ts';
import { writeOutput } from '../../support/output.ts';
import { checkOutputs } from '../clashes.ts';
import { type SampleOptions, type SampleResult, sampleFiles } from './sample.ts';

export type ReviewOptions = Omit<SampleOptions, 'judge'>;

/** Writes a page on which a person judges a sample of two systems' pronouns, without being told which is which. */
export async function pronounsReview(
  source: string,
  a?: string,
  b?: string,
  options: ReviewOptions = {},
): Promise<SampleResult> {
  await checkOutputs('pronouns review', { source, a, b }, options);
  const { output, seed } = options;
  return withReportFile({ report: output === '-' ? undefined : output }, async (draft) => {
    const { sample, texts } = await sampleFiles(source, a, b, { ...options, output: undefined });
    const three = { source: texts.source, a: texts.systems[0], b: texts.systems[1] };
    const lines = {
      source: await givenLines(three.source),
      a: await givenLines(three.a),
      b: await givenLines(three.b),
    };
    const page = reviewPage(sample.pronouns, { ...sample, lines, seed, replaced: await earlierItems(output, three) });
    await (output === '-' ? writeOutput(output, pageHtml(page)) : draft?.(page));
    return sample;
  });
}
