import { sum } from '../support/collections.ts';
import type { Document } from './model.ts';

/** The words of each sentence. */
export function sentenceForms({ sentences }: Pick<Document, 'sentences'>): string[][] {
  return sentences.map(({ words }) => words.map(({ form }) => form));
}

export function wordCount(documents: readonly Pick<Document, 'sentences'>[]): number {
  return sum(documents, ({ sentences }) => sum(sentences, ({ words }) => words.length));
}
