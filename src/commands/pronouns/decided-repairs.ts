import type { TextEdits } from '../../corpus/edits.ts';
import { openParallelText } from '../../corpus/text.ts';
import type { Decision } from '../../pronouns/manual/decisions.ts';
import { signature } from '../../support/package.ts';
import { applyDecisions } from '../decided-edits.ts';
import { changedWords, type FlaggedPronoun, flaggedOf, type RepairResult } from './repair-result.ts';
import { LINKING, type PronounOptions } from './setup.ts';

/** `pronouns repair` with decisions. */
export async function decidedRepairs(
  sourceFile: string,
  translation: string,
  file: string,
  options: PronounOptions,
): Promise<{ result: RepairResult; edits: TextEdits }> {
  const reading = { ...options, sourceLang: 'en', sentenceAlignment: options.sentenceAlignment?.[0] };
  const { source, target } = await openParallelText(sourceFile, translation, reading, LINKING);
  const { edits, made, left } = await applyDecisions(file, target);
  const result: RepairResult = {
    changes: made.map((decision) => ({ ...pronounOf(decision), words: changedWords(decision.words) })),
    left: left.map(({ decision, reason }) => {
      const suggestion = decision.words.length > 0 ? changedWords(decision.words) : undefined;
      return { ...pronounOf(decision), reason, suggestion };
    }),
    faultyLines: [],
    coreference: source.hasCoreference ? 'given' : 'automatic',
    signature: signature({ decisions: file }),
  };
  return { result, edits };
}

/** A finding of `check` names no English pronoun. */
function pronounOf(decision: Decision): FlaggedPronoun {
  const none = { document: '', antecedent: '', antecedentTranslation: '', annotation: '' };
  return flaggedOf({ ...none, pronoun: decision.translation, ...decision });
}
