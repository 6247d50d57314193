export const MONOTONE = 0;
export const SWAP = 1;
export const DISCONTINUOUS = 2;
export const ORIENTATIONS = 3;
/** A phrase's orientation towards the phrase before it, then that of the phrase after it. */
export const REORDERING_SCORES: number = 2 * ORIENTATIONS;

/** Phrase pairs, called entries, grouped by source phrase. Scores are natural logarithms. */
export type PhraseTable = {
  /** A `PairIndex` from a source phrase and a word to the longer phrase. */
  sourceSlots: Int32Array;
  /** The entries of source phrase `p` run from `entryStarts[p]` up to `entryStarts[p + 1]`. */
  entryStarts: Int32Array;

  /** For each entry, where its words are in `targetWords`. */
  targetStarts: Int32Array;
  targetLengths: Uint8Array;
  /** `scoreCount` values for each entry. */
  scores: Float32Array;
  /** For each entry, its row of `reorderingScores`. Row 0 is all zeros, and stands for no scores. */
  reorderings: Int32Array;
  /** For each entry, its row of `linkStarts`. */
  alignments: Int32Array;

  targetWords: Int32Array;
  reorderingScores: Float32Array;
  /** `Rows` of packed links, with positions inside the phrases. */
  links: Int32Array;
  linkStarts: Int32Array;
};

export function scoreCount(table: PhraseTable): number {
  return table.scores.length / table.targetStarts.length;
}

export function targetOf(table: PhraseTable, entry: number): Int32Array {
  const start = table.targetStarts[entry];
  return table.targetWords.subarray(start, start + table.targetLengths[entry]);
}

export function linksOf(table: PhraseTable, entry: number): Int32Array {
  const row = table.alignments[entry];
  return table.links.subarray(table.linkStarts[row], table.linkStarts[row + 1]);
}

/** Spans run from their start up to, but not including, their end. */
export function orientationOf(previousStart: number, previousEnd: number, start: number, end: number): number {
  if (start === previousEnd) return MONOTONE;
  return end === previousStart ? SWAP : DISCONTINUOUS;
}
