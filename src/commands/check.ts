import { z } from 'zod';
import { type Baseline, withBaseline } from '../checks/baseline.ts';
import { isOpen } from '../checks/finding.ts';
import type { CheckResult } from '../checks/result.ts';
import { givenLines } from '../corpus/read/given-lines.ts';
import { parseJson } from '../formats/syntax/stored-json.ts';
import { type CheckSettings, checkTexts } from '../pipeline/checking.ts';
import { checkReport } from '../report/html/findings-report.ts';
import { withEarlierFlags } from '../report/html/replaced/flags.ts';
import { withReportFile } from '../report/html/report-file.ts';
import { sum } from '../support/collections.ts';
import { AntecedeError } from '../support/errors.ts';
import { readSmallText } from '../support/input.ts';
import { checkOutputs } from './clashes.ts';
import { Fixes, type FixOptions, refuseIdleFixOptions } from './fixes.ts';
import { filesOf, placesByRole } from './pronouns/roles.ts';
import { openPronounTexts, type PronounOptions } from './pronouns/setup.ts';
import { thresholdOf } from './pronouns/threshold.ts';

export interface CheckOptions extends PronounOptions, CheckSettings, FixOptions {
  /** Human translations, which help to tell what a pronoun stands for. */
  reference?: readonly string[];
  /** The JSON of an earlier run, whose findings are marked `known`. */
  baseline?: string;
  /** With more findings than this that are neither known nor fixed, the result has not `passed`. */
  maxFindings?: number;
  /** Where to write an HTML page on which to accept or reject each finding. */
  report?: string;
}

/** The page's threshold can be lowered so far. */
const LEAST_ON_PAGE = 0.1;
const BASELINE = z.object({
  systems: z.array(z.object({ name: z.string(), findings: z.array(z.object({ fingerprint: z.string() })) })),
});

/**
 * Finds where each translation of an English source loses track of who is who. Without `translations`, they are those
 * that the source's own file holds.
 */
export async function check(
  source: string,
  translations: readonly string[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  await checkOutputs('check', { source, translations }, options);
  thresholdOf(options);
  refuseIdleFixOptions(options);
  const { reference = [], maxFindings } = options;
  const baseline = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
  return withReportFile(options, async (draft) => {
    const texts = await openPronounTexts(source, filesOf(source, translations, reference), options, 'judge');
    try {
      const { corpora, settings } = texts;
      const places = placesByRole(corpora, reference.length);
      const checked = places.systems.map((place) => corpora[place]);
      const fixes = options.fix ? await Fixes.open(checked, options) : undefined;
      const sourceLines = await givenLines(corpora[0].source);
      const systems = await Promise.all(
        checked.map(async ({ name, target }, at) => ({
          place: places.systems[at],
          name,
          text: target,
          file: target.path,
          textName: name === target.path ? undefined : target.textName,
          lines: await givenLines(target),
        })),
      );
      const input = { documents: texts.documents(), examiner: await texts.examiner(), sourceLines, settings };
      const found = await checkTexts(
        { ...input, systems, references: places.references },
        options,
        draft && LEAST_ON_PAGE,
      );
      if (draft) {
        const reported = await withEarlierFlags(options.report, systems);
        await draft(checkReport(found.result, found.doubts, { file: source, lines: sourceLines }, reported));
      }
      const marked = baseline ? withBaseline(found.result, baseline) : found.result;
      const result = (await fixes?.apply(marked, systems)) ?? marked;
      const open = sum(result.systems, ({ findings }) => findings.filter(isOpen).length);
      return maxFindings === undefined ? result : { ...result, passed: open <= maxFindings };
    } finally {
      await texts.close();
    }
  });
}

async function readBaseline(file: string): Promise<Baseline> {
  const hint = 'give what `antecede check` printed with { json }';
  const { data } = BASELINE.safeParse(parseJson(await readSmallText(file), file, hint));
  if (!data) throw new AntecedeError('BAD_FORMAT', 'this is not the result of a check', { file, hint });
  return data;
}
