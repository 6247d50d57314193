import type { DocumentCorrections } from '../../project/corrections/format.ts';
import type { ShownMention } from '../../report/html/projection-data.ts';
import { PAGE } from '../common/parts.ts';
import type { Corpus } from './corpus.ts';
import { correctionsOf } from './corrections.ts';

/** What a report keeps in the browser. */
export interface Work {
  edits: readonly ShownMention[];
  /** The same as corrections, for other reports on the text. */
  documents: DocumentCorrections[];
  target: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  /** Other reports' work that the edits include, wholly or in part, and the number of edits before each. */
  adopted: { stamp: string; isWhole: boolean; after: number }[];
}

export const WORK_NAMES = 'corrections:';
export const OWN_WORK: string = WORK_NAMES + PAGE.dataset.checksum;
export const NO_WORK: Work = { edits: [], documents: [], target: '', savedAt: 0, adopted: [] };

export function withEdits({ adopted }: Work, corpus: Corpus, edits: readonly ShownMention[]): Work {
  return {
    edits,
    documents: edits.length > 0 ? correctionsOf(corpus, edits) : [],
    target: corpus.header.target,
    savedAt: Date.now(),
    adopted: adopted.filter(({ after }) => after < edits.length),
  };
}
