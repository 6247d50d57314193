import type { FaultyLine } from '../../align/faulty-lines/faults.ts';
import type { CoreferenceOrigin } from '../../pronouns/results/evaluation.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { located } from '../../support/errors.ts';
import { counted } from '../../support/reporter.ts';

/** A pronoun that disagrees with its antecedent. It has no probability where a person decided. */
export type FlaggedPronoun = Pick<
  PronounItem,
  'id' | 'document' | 'line' | 'pronoun' | 'antecedent' | 'antecedentTranslation' | 'annotation' | 'translation'
> & { errorProbability?: number };

export interface ChangedWord {
  from: string;
  to: string;
}

export interface RepairResult {
  changes: (FlaggedPronoun & { words: ChangedWord[] })[];
  /** Those that were not changed, why, and what might be right. */
  left: (FlaggedPronoun & { reason: string; suggestion?: ChangedWord[] })[];
  /** Lines that are no translation, and were not checked. */
  faultyLines: FaultyLine[];
  coreference: CoreferenceOrigin;
  signature: string;
}

export function flaggedOf(item: FlaggedPronoun & Pick<PronounItem, 'verb'>): FlaggedPronoun {
  const { id, document, line, pronoun, antecedent, antecedentTranslation, annotation, errorProbability } = item;
  const translation = item.verb ?? item.translation;
  return { id, document, line, pronoun, antecedent, antecedentTranslation, annotation, translation, errorProbability };
}

export function changedWords(words: readonly ChangedWord[]): ChangedWord[] {
  return words.map(({ from, to }) => ({ from, to }));
}

/** A message for each change and each pronoun left, and their sum. */
export function describeRepairs({ changes, left }: RepairResult, file: string): string[] {
  const listed = (words: readonly ChangedWord[]): string => words.map(({ from, to }) => `${from} → ${to}`).join(', ');
  const about = ({ line, pronoun, antecedentTranslation, annotation }: FlaggedPronoun, action: string): string => {
    const noun = annotation ? ` = ${antecedentTranslation}, ${annotation}` : '';
    return located({ file, line }, `${action} ("${pronoun}"${noun})`);
  };
  return [
    ...changes.map((change) => about(change, listed(change.words))),
    ...left.map(
      ({ reason, suggestion, ...flagged }) =>
        `${about(flagged, `left ${flagged.translation}`)}: ${reason}${suggestion ? `; suggestion: ${listed(suggestion)}` : ''}`,
    ),
    `repaired ${counted(changes.length, 'pronoun')}; left ${left.length} that may disagree`,
  ];
}
