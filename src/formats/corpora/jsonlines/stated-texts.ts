import { counted } from '../../../support/reporter.ts';
import type { Faults } from '../../syntax/faults.ts';
import { spellsTheSame } from '../annotation/character-offsets.ts';
import type { StatedClusters, StatedMention } from './clusters.ts';

/** The CRAC forms write a space inside a word as `_`, and an empty node as `##` or `_`. */
export function differsFromStated({ text }: StatedMention, found: string): boolean {
  return text !== undefined && !spellsTheSame(text.replace(/[_#]/g, ''), found.replace(/[_#]/g, ''));
}

/** A few mentions that miss their stated text are a model's slips. Most of them mean that the offsets are misread. */
export function checkStatedTexts(
  failures: readonly StatedMention[],
  { key, mentions }: StatedClusters,
  line: number,
  faults: Faults,
): void {
  if (failures.length === 0) return;
  const [{ span, text }] = failures;
  const example = `[${span.join(', ')}] in "${key}" ${text === undefined ? 'starts or ends inside a word' : `does not spell "${text}"`}`;
  const cause = `the offsets of ${counted(failures.length, 'mention')} do not fit the text: ${example}`;
  if (failures.length <= mentions.length / 2) faults.warn(line, cause);
  else
    throw faults.error(
      line,
      cause,
      'count characters where the document has only "text", and words where it lists them',
    );
}
