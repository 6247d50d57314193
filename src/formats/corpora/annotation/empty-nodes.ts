import type { Document } from '../../../document/model.ts';

/** The DEPS of an empty node whose file states none: the word that it stands by, in no particular relation. */
export function guessedDependency(governor: number, sentenceLength: number): string {
  return `${Math.min(Math.max(governor, 1), sentenceLength)}:dep`;
}

export function hasEmptyNodes({ sentences }: Document): boolean {
  return sentences.some(({ nodes, words }) => nodes.length > words.length);
}
