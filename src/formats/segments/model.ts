import type { FileUnit } from '../../document/model.ts';
import type { Faults } from '../syntax/faults.ts';
import type { Piece } from './pieces.ts';

/** One of the parallel texts in a file: its source, a reference, a system's output, a language or a column. */
export interface SegmentText {
  name: string;
  /** A reader gives `other` where the file does not say, and `withRoles` settles what it can. */
  role: 'source' | 'reference' | 'translation' | 'other';
  /** As the file states it. */
  language?: string;
  /** The file itself calls it the source, so it is never written. */
  isOriginal?: boolean;
}

/** A stretch of a segment about which the file states something of its own. */
export interface Part extends Omit<FileUnit, 'start'> {
  /** A function, since most of a file's texts are never looked at. */
  pieces(): Piece[];
  /** The changes to the file that ask for a review of this part, once it is edited. */
  reopening?(): Piece[];
}

export interface Segment {
  text: SegmentText;
  /** With a space between each two. */
  parts: readonly Part[];
  /** The segments, if any, that release 0.2.0 read in its place. Default: the same. */
  former?(): Piece[][];
}

/** The segments that translate each other. A text may have none in a unit. */
export interface Unit {
  /** Empty where the file names no document here. */
  document: string;
  /** What came before is no context for it, even within one document. */
  startsContext?: boolean;
  segments: Segment[];
}

export interface UnitReader {
  /** `sourceFile` is what the file translates, if that is another file of the same kind. */
  units(faults: Faults, sourceFile?: string): AsyncIterable<Unit>;
  /** Spells a word as the format needs it in this segment. */
  escape(word: string, segment: readonly Piece[]): string;
}
