import { warnOfFaultyLines } from '../../align/faulty-lines/faults.ts';
import { examine, predict } from '../../checks/examine.ts';
import { faultyLinesOf } from '../../checks/pronoun/evaluation.ts';
import { withOwnEvidence, withPronouns } from '../../checks/pronoun/evidence.ts';
import { itemOf } from '../../checks/pronoun/items.ts';
import { isFlagged, judgePronouns } from '../../checks/pronoun/judge.ts';
import { proposeRepairs } from '../../checks/pronoun/repair.ts';
import { TextEdits } from '../../corpus/edits.ts';
import { writeOutput } from '../../support/output.ts';
import { signature } from '../../support/package.ts';
import { SILENT } from '../../support/reporter.ts';
import { checkOutputs } from '../clashes.ts';
import { changedWords, describeRepairs, flaggedOf, type RepairResult } from './repair-result.ts';
import { onlyCorpus, openPronounTexts, type PronounOptions } from './setup.ts';
import { type ThresholdOptions, thresholdOf } from './threshold.ts';

export type { RepairResult };

export interface RepairOptions extends PronounOptions, ThresholdOptions {
  output?: string;
  /** Where to write the result as JSON. */
  changes?: string;
  /** A file exported from the report. Its accepted repairs are made, and no others. */
  decisions?: string;
}

/** Rewrites the pronouns of a translation that are surely wrong, and leaves every other byte alone. */
export async function pronounsRepair(
  source: string,
  translation: string,
  options: RepairOptions = {},
): Promise<RepairResult> {
  await checkOutputs('pronouns repair', { source, translation }, options);
  const { output, changes, decisions, reporter = SILENT } = options;
  const { result, edits } =
    decisions === undefined
      ? await findRepairs(source, translation, options)
      : await (await import('./decided-repairs.ts')).decidedRepairs(source, translation, decisions, options);
  if (output !== undefined) await edits.write(output);
  if (changes !== undefined) await writeOutput(changes, `${JSON.stringify(result, null, 2)}\n`);
  warnOfFaultyLines(translation, result.faultyLines, 'their pronouns were not checked', reporter);
  for (const message of describeRepairs(result, translation)) reporter.info(message);
  return result;
}

async function findRepairs(
  source: string,
  translation: string,
  options: RepairOptions,
): Promise<{ result: RepairResult; edits: TextEdits }> {
  const threshold = thresholdOf(options);
  const texts = await openPronounTexts(source, [translation], options, 'judge');
  try {
    const edits = new TextEdits((await onlyCorpus(texts)).target);
    const examiner = await texts.examiner();
    const { coreference, settings } = texts;
    const result: RepairResult = {
      changes: [],
      left: [],
      faultyLines: [],
      coreference,
      signature: signature({ ...settings, threshold }),
    };
    for await (const { pairs, pronouns } of texts.documents()) {
      const examination = examine(pairs[0], examiner, await predict(pairs[0], examiner));
      const evidence = await withOwnEvidence(withPronouns(examination, pronouns), examiner);
      const judgements = judgePronouns(evidence);
      for (const line of faultyLinesOf(examination)) result.faultyLines.push(line);
      for (const [at, repair] of proposeRepairs(judgements, evidence).entries()) {
        if (!isFlagged(judgements[at], threshold)) continue;
        const item = itemOf(judgements[at], repair, evidence, threshold);
        const words = changedWords(item.suggestion?.words ?? []);
        const { obstacle, forms } = repair;
        const reason = obstacle ?? (await edits.replace(pairs[0].target, forms));
        if (reason) result.left.push({ ...flaggedOf(item), reason, suggestion: words.length > 0 ? words : undefined });
        else result.changes.push({ ...flaggedOf(item), words });
      }
    }
    return { result, edits };
  } finally {
    await texts.close();
  }
}
