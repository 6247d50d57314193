import type { Document } from '../../document/model.ts';
import type { Outline } from '../../document/slice.ts';
import type { ReadOptions } from '../../formats/corpora/format.ts';
import type { LineSource, LineText } from '../../formats/segments/plain/line-text.ts';
import type { LanguageGuess } from '../../languages/detect.ts';
import { sum } from '../../support/collections.ts';
import type { Patch } from '../../text/patch.ts';

export type Role = 'source' | 'target';

export const ROLES: readonly Role[] = ['source', 'target'];

export const otherRole = (role: Role): Role => (role === 'source' ? 'target' : 'source');

/** The words of each segment of a document. */
export type Forms = readonly (readonly string[])[];

export interface DocumentOutline extends Outline {
  line?: number;
  /** Why it cannot be read. Such a document keeps its place, and has no sentences. */
  fault?: string;
}

/** A file's documents, without their content. */
export interface Contents {
  path: string;
  outlines: readonly DocumentOutline[];
  language: string | undefined;
}

/** One language of a parallel text, surveyed once and then read as often as needed. */
export interface SurveyedText extends Contents, LanguageGuess {
  format: string;
  /** Which of its file's texts it is, in a file of segments. */
  textName?: string;
  hasCoreference: boolean;
  documents(): AsyncIterable<Document>;
  /** For each document its words alone, which is quicker. */
  forms(): AsyncIterable<Forms>;
  /** The same sentences as other documents. Only for a text with one document. */
  cut(outlines: readonly Outline[]): SurveyedText;
  /** Present for a corpus that marks segments: the same, with each sentence as one. */
  bySentences?: SurveyedText;
  /** Present for plain text and for files of segments. */
  lines?: LineText;
  /** Present with `lines`. */
  editor?: {
    /** The file's bytes with some words of its lines replaced. */
    patched(byLine: Map<number, Patch[]>): AsyncIterable<Buffer>;
    /** Why a patch cannot be made, if it cannot. */
    obstacleTo?(line: number, patch: Patch): Promise<string | undefined>;
    /** Its file calls this text the source. */
    isOriginal?: boolean;
    /** The segments of a file of segments, as they were read. */
    lines?(former?: ReadOptions['former']): ReturnType<LineSource>;
  };
}

export type TextPair = Record<Role, SurveyedText>;

export function sentenceCount({ outlines }: Contents): number {
  return sum(outlines, ({ size }) => size);
}

export function documentName({ outlines }: Contents, index: number): string {
  return `document ${outlines[index].id || index + 1}`;
}

/** Documents without ids, of at most `size` sentences each. */
export function piecesOf(sentences: number, size: number): Outline[] {
  const length = Math.ceil(sentences / size);
  return Array.from({ length }, (_, piece) => ({ id: '', size: Math.min(size, sentences - piece * size) }));
}
