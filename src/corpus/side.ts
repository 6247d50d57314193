import type { Contents } from '../align/documents.ts';
import type { Document } from '../document/model.ts';
import type { Outline } from '../document/slice.ts';
import { sum } from '../support/collections.ts';

/** The words of each sentence of a document. */
export type Forms = readonly (readonly string[])[];

/** One language of a parallel text, surveyed once and then read as often as needed. */
export interface Side extends Contents {
  language: string | undefined;
  isTreex?: boolean;
  documents(): AsyncIterable<Document>;
  /** For each document its words alone, which is quicker. */
  forms(): AsyncIterable<Forms>;
  /** The same sentences as other documents. Only for a side with one document. */
  cut(outlines: readonly Outline[]): Side;
  /** Present for plain text. */
  plain?: {
    /** Blank lines in all, and at the end of the file. */
    blankLines: number;
    finalBlankLines: number;
    /** The same text with its lines cut into sentences. */
    split(): Promise<Side>;
  };
}

export function sentenceCount({ outlines }: Contents): number {
  return sum(outlines, ({ size }) => size);
}

export function formsOf({ sentences }: Document): Forms {
  return sentences.map(({ words }) => words.map(({ form }) => form));
}

/** Documents without ids, of at most `size` sentences each. */
export function piecesOf(sentences: number, size: number): Outline[] {
  const length = Math.ceil(sentences / size);
  return Array.from({ length }, (_, piece) => ({ id: '', size: Math.min(size, sentences - piece * size) }));
}
