import type { SentenceRange } from './alignment.ts';
import type { Document, Node, Sentence } from './model.ts';

/**
 * Marks a sentence that goes on in the line, cue or cell of the one before. As a comment it survives CoNLL-U, so a
 * resolved text still pairs with its translation line by line.
 */
export const SAME_SEGMENT = '# same_segment = yes';

/** The sentences of each segment. Where a format has no segments, each sentence is one. */
export function segmentRanges({ sentences }: Pick<Document, 'sentences'>): SentenceRange[] {
  const ranges: SentenceRange[] = [];
  for (const [start, { comments }] of sentences.entries()) {
    if (start > 0 && comments.includes(SAME_SEGMENT)) ranges[ranges.length - 1].end++;
    else ranges.push({ start, end: start + 1 });
  }
  return ranges;
}

export function segmentsOf(document: Pick<Document, 'sentences'>): Sentence[][] {
  return segmentRanges(document).map(({ start, end }) => document.sentences.slice(start, end));
}

/** The document with each sentence as a segment of its own. */
export function withoutSegments(document: Document): Document {
  const sentences = document.sentences.map((sentence) => ({
    ...sentence,
    comments: sentence.comments.filter((comment) => comment !== SAME_SEGMENT),
  }));
  return { ...document, sentences };
}

const PLACES = new WeakMap<readonly Sentence[], { segment: number; wordsBefore: number }[]>();

/** The number of a word's segment in its document, and its own in that segment. Both count from 1. */
export function placeInSegment(
  { sentences }: Pick<Document, 'sentences'>,
  word: Node,
): { segment: number; ord: number } {
  const places =
    PLACES.get(sentences) ??
    segmentsOf({ sentences }).flatMap((own, at) => {
      let words = 0;
      return own.map(({ words: { length } }) => {
        words += length;
        return { segment: at + 1, wordsBefore: words - length };
      });
    });
  PLACES.set(sentences, places);
  const { segment, wordsBefore } = places[word.sentence];
  return { segment, ord: wordsBefore + word.ord };
}
