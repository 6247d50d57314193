import type { Node, Sentence } from '../../document/model.ts';
import { isFolder } from '../../formats/folder.ts';
import { judgePronouns } from '../../pronouns/judge.ts';
import { repairPronouns } from '../../pronouns/repair.ts';
import type { CoreferenceOrigin } from '../../pronouns/results/evaluation.ts';
import { itemsOf, type PronounItem } from '../../pronouns/results/items.ts';
import { append } from '../../support/collections.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import { writeOutput } from '../../support/output.ts';
import { signature } from '../../support/package.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { type Patch, patchedBytes } from '../../text/patch.ts';
import { originalLine } from '../../text/spacing.ts';
import { isPlainFile, openPronounTexts, type PronounOptions } from './setup.ts';

export interface RepairOptions extends PronounOptions {
  output?: string;
  /** Where to write the result as JSON. */
  changes?: string;
}

/** A pronoun that disagrees with its antecedent. */
export type FlaggedPronoun = Pick<
  PronounItem,
  'document' | 'line' | 'pronoun' | 'antecedent' | 'antecedentTranslation' | 'annotation' | 'translation'
>;

export interface RepairResult {
  changes: (FlaggedPronoun & { words: { from: string; to: string }[] })[];
  /** Those that were not changed, and why. */
  left: (FlaggedPronoun & { reason: string })[];
  coreference: CoreferenceOrigin;
  signature: string;
}

/** Rewrites the pronouns of a plain-text translation that surely disagree, and leaves every other byte alone. */
export async function pronounsRepair(
  source: string,
  translation: string,
  options: RepairOptions = {},
): Promise<RepairResult> {
  const { output, reporter = SILENT } = options;
  if ((await isFolder(translation)) || !(await isPlainFile(translation, options.targetFormat))) {
    throw new AntecedeError('UNSUPPORTED', 'only a plain text file can be repaired', {
      file: translation,
      hint: 'make one with `antecede convert --to text`',
    });
  }
  const { documents, morphology, grammar, coreference, settings } = await openPronounTexts(
    source,
    [translation],
    options,
    'judge',
  );
  const result: RepairResult = { changes: [], left: [], coreference, signature: signature(settings) };
  const patches = new Map<number, Patch[]>();
  for await (const { pairs, pronouns } of documents()) {
    const [pair] = pairs;
    const repairs = repairPronouns(
      pair,
      { morphology, grammar },
      judgePronouns(pair, { morphology, grammar }, pronouns),
      coreference === 'automatic',
    );
    const items = itemsOf(
      pair,
      repairs.map(({ judgement }) => judgement),
    );
    for (const [at, { forms, obstacle }] of repairs.entries()) {
      const flagged = flaggedOf(items[at]);
      if (obstacle) result.left.push({ ...flagged, reason: obstacle });
      else result.changes.push({ ...flagged, words: [...forms].map(([{ form }, to]) => ({ from: form, to })) });
      for (const [word, to] of forms) {
        const sentence = pair.target.sentences[word.sentence];
        append(patches, sentence.line, { start: offsetOf(sentence, word), from: word.form, to });
      }
    }
  }
  if (output !== undefined) await writeOutput(output, patchedBytes(translation, patches));
  if (options.changes !== undefined) await writeOutput(options.changes, `${JSON.stringify(result, null, 2)}\n`);
  for (const message of describe(result, translation)) reporter.info(message);
  return result;
}

function flaggedOf(item: PronounItem): FlaggedPronoun {
  const { document, line, pronoun, antecedent, antecedentTranslation, annotation, translation, verb } = item;
  return { document, line, pronoun, antecedent, antecedentTranslation, annotation, translation: verb ?? translation };
}

function offsetOf(sentence: Sentence, word: Node): number {
  const line = originalLine(sentence);
  let end = 0;
  for (const { form } of sentence.words.slice(0, word.ord)) end = line.indexOf(form, end) + form.length;
  return end - word.form.length;
}

function describe({ changes, left }: RepairResult, file: string): string[] {
  const about = ({ line, pronoun, antecedentTranslation, annotation }: FlaggedPronoun, action: string): string => {
    const noun = annotation ? ` = ${antecedentTranslation}, ${annotation}` : '';
    return located({ file, line }, `${action} ("${pronoun}"${noun})`);
  };
  return [
    ...changes.map((change) => about(change, change.words.map(({ from, to }) => `${from} → ${to}`).join(', '))),
    ...left.map((flagged) => `${about(flagged, `left ${flagged.translation}`)}: ${flagged.reason}`),
    `repaired ${counted(changes.length, 'pronoun')}; left ${left.length} that may disagree`,
  ];
}
