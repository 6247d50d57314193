import type { Faults } from '../syntax/faults.ts';
import type { Piece } from './pieces.ts';

/** One of the parallel texts in a file: its source, a reference, a system's output, a language or a column. */
export interface SegmentText {
  name: string;
  role: 'source' | 'reference' | 'translation';
  /** As the file states it. */
  language?: string;
}

export interface Segment {
  text: SegmentText;
  /** A function, since most of a file's texts are never looked at. */
  pieces(): Piece[];
}

/** The segments that translate each other. A text may have none in a unit. */
export interface Unit {
  /** Empty where the file has no documents. */
  document: string;
  segments: Segment[];
}

export interface UnitReader {
  /** `sourceFile` is what the file translates, if that is another file of the same kind. */
  units(faults: Faults, sourceFile?: string): AsyncIterable<Unit>;
  /** Spells a word as the format needs it in this segment. */
  escape(word: string, segment: readonly Piece[]): string;
}
