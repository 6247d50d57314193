/** Input past these is refused. docs/limits.md states them for users. */
export const LIMITS = {
  lineBytes: 16_777_216,
  /** Unpacked bytes for each byte of a .gz file, once `unpackedAllowance` is used up. */
  unpackedRatio: 500,
  unpackedAllowance: 268_435_456,
  /** Combining marks in a row. Unicode's normalization takes time with the square of their number. */
  marks: 500,
  sentenceWords: 20_000,
  documentWords: 3_000_000,
  /** Open mentions on one word, and depth of XML elements or of brackets in a tree. */
  nesting: 1000,
  /** Of `serve`: the size of a request, and how many may be under way or waiting. */
  requestBytes: 2_097_152,
  openRequests: 64,
} as const;
