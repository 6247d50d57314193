/** The most words on a side that are scored at once. */
export const WINDOW = 256;

/** Words of one side of a pair. */
export interface Stretch {
  /** Where the record of each word starts in `records`. */
  words: Int32Array;
  records: Int32Array;
  /** The position of the first word in its sentence. */
  offset: number;
}

/** A pair, or a part of a long one. Its matrices have a row for each source word and a column for each target word. */
export interface Window {
  source: Stretch;
  target: Stretch;
  /** The pair's own share of the counts. */
  ownLinks: Int32Array;
}

/** Two values for each cell of a window: `forward` explains target words by source words, `reverse` the converse. */
export interface Matrices {
  forward: Float64Array;
  reverse: Float64Array;
}

export const newMatrix = (): Float64Array => new Float64Array(WINDOW * WINDOW);
export const newRow = (): Float64Array => new Float64Array(WINDOW);
