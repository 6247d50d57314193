import { warnOfFaultyLines } from '../../align/faulty-lines/faults.ts';
import { examine, predict } from '../../checks/examine.ts';
import { SystemResults } from '../../checks/pronoun/evaluation.ts';
import { type Evidence, withOwnEvidence, withPronouns } from '../../checks/pronoun/evidence.ts';
import { givenLines } from '../../corpus/read/given-lines.ts';
import type { SurveyedText } from '../../corpus/read/surveyed-text.ts';
import { compareSystems } from '../../pronouns/results/comparison.ts';
import type { EvaluateResult, SystemEvaluation } from '../../pronouns/results/evaluation.ts';
import { errorSpans } from '../../report/error-spans.ts';
import { pronounReport } from '../../report/html/findings-report.ts';
import { withEarlierFlags } from '../../report/html/replaced/flags.ts';
import { withReportFile } from '../../report/html/report-file.ts';
import { sum } from '../../support/collections.ts';
import { located } from '../../support/errors.ts';
import { writeOutput } from '../../support/output.ts';
import { signature } from '../../support/package.ts';
import { SILENT } from '../../support/reporter.ts';
import { checkOutputs } from '../clashes.ts';
import { GoldCheck, type GoldOptions } from './gold.ts';
import { filesOf, placesByRole } from './roles.ts';
import { openPronounTexts, type PronounOptions, type PronounTexts } from './setup.ts';
import { type ThresholdOptions, thresholdOf } from './threshold.ts';

export interface EvaluateOptions extends PronounOptions, GoldOptions, ThresholdOptions {
  /** Human translations. Their `alignment` files follow those of the systems. */
  reference?: readonly string[];
  /** Where to write an HTML page that compares the systems and shows each pronoun in context. */
  report?: string;
  /** Where to write the flags as MQM-style spans, in TSV. */
  spans?: string;
}

/**
 * Checks, for each translation of an English source, whether its pronouns agree with their antecedents. Without
 * `translations`, they are those that the source's own file holds.
 */
export async function pronounsEvaluate(
  source: string,
  translations: readonly string[],
  options: EvaluateOptions = {},
): Promise<EvaluateResult> {
  await checkOutputs('pronouns evaluate', { source, translations }, options);
  return withReportFile(options, async (draft) => {
    const { result, texts } = await evaluateFiles(source, translations, options);
    if (options.spans !== undefined) await writeOutput(options.spans, errorSpans(result));
    if (draft) {
      const reported = texts.systems.map(async (text, at) => ({
        ...{ text, file: text.path, textName: result.systems[at].text },
        lines: await givenLines(text),
      }));
      await draft(pronounReport(source, result, await withEarlierFlags(options.report, await Promise.all(reported))));
    }
    return result;
  });
}

export interface EvaluatedTexts {
  source: SurveyedText;
  systems: SurveyedText[];
}

export async function evaluateFiles(
  source: string,
  translations: readonly string[],
  options: EvaluateOptions,
): Promise<{ result: EvaluateResult; texts: EvaluatedTexts }> {
  const { reference = [] } = options;
  thresholdOf(options);
  const files = filesOf(source, translations, reference);
  const gold = await GoldCheck.open(source, files, options);
  let texts: PronounTexts | undefined;
  try {
    texts = await openPronounTexts(source, files, options, 'judge');
    const result = await evaluateTexts(texts, gold, options);
    const { corpora } = texts;
    const systems = placesByRole(corpora, reference.length).systems.map((place) => corpora[place].target);
    return { result, texts: { source: corpora[0].source, systems } };
  } finally {
    await gold.close();
    await texts?.close();
  }
}

async function evaluateTexts(texts: PronounTexts, gold: GoldCheck, options: EvaluateOptions): Promise<EvaluateResult> {
  const { corpora, coreference, morphology, settings } = texts;
  const threshold = thresholdOf(options);
  const examiner = await texts.examiner();
  const places = placesByRole(corpora, options.reference?.length ?? 0);
  const results = places.systems.map(() => new SystemResults(threshold, places.references.length > 0));
  for await (const document of texts.documents()) {
    const evidence: Evidence[] = [];
    for (const pair of document.pairs)
      evidence.push(withPronouns(examine(pair, examiner, await predict(pair, examiner)), document.pronouns));
    const references = places.references.map((place) => evidence[place]);
    for (const [at, place] of places.systems.entries())
      results[at].add(await withOwnEvidence(evidence[place], examiner), references);
    await gold.add(
      document,
      evidence.map(({ pronouns }) => pronouns),
    );
  }
  const evaluations = results.map((system) => system.evaluation());
  const systems = evaluations.map(({ items, ...evaluation }, at): SystemEvaluation => {
    const { name, target } = corpora[places.systems[at]];
    const { score, faultyLines } = evaluation;
    warnOfFaultyLines(name, faultyLines, 'their pronouns earn nothing', options.reporter ?? SILENT);
    const rank = score === null ? null : 1 + evaluations.filter((other) => Number(other.score) > score).length;
    const goldErrors = goldErrorsOf(gold, places.systems[at], places.references);
    return {
      file: target.path,
      text: name === target.path ? undefined : target.textName,
      rank,
      ...evaluation,
      goldErrors,
      items,
    };
  });
  if (evaluations[0].counts.pronouns === 0)
    options.reporter?.warn(
      located({ file: corpora[0].source.path }, 'the source has no English third-person pronouns'),
    );
  const skipped = corpora.flatMap((corpus) => corpus.skipped);
  return {
    systems,
    comparisons: compareSystems(results),
    coreference,
    language: morphology.language,
    threshold,
    skipped: skipped.length > 0 ? [...skipped] : undefined,
    signature: signature({ ...settings, references: places.references.length, threshold }),
  };
}

function goldErrorsOf(
  { wrongHeads, wrongTranslations }: GoldCheck,
  place: number,
  references: readonly number[],
): SystemEvaluation['goldErrors'] {
  if (wrongHeads === undefined && wrongTranslations.length === 0) return undefined;
  const ofReferences = wrongTranslations.filter((_, text) => references.includes(text));
  return {
    wrongHead: wrongHeads ?? null,
    wrongHeadTranslation: wrongTranslations[place] ?? null,
    wrongTrainingAlignment: ofReferences.length > 0 ? sum(ofReferences, Number) : null,
  };
}
