import type { FileUnit, Sentence } from './model.ts';

/** The unit or cue at this offset of the sentence's segment. Plain text and corpora have none. */
export function unitAt({ units }: Pick<Sentence, 'units'>, offset: number): FileUnit | undefined {
  return units?.findLast(({ start }) => start <= offset) ?? units?.[0];
}
