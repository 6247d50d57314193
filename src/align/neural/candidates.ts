import type { SentencePair, WordLink } from '../aligner.ts';
import { type Grid, margins, transposed } from './grid.ts';
import { rowPosteriors } from './hmm.ts';
import { windowsOver } from './windows.ts';
import { cosines } from './word-vectors.ts';

/** What a sure statistical link adds to a cosine before the HMM reads it. */
const STATISTICAL_BOOST = 0.06;
/** A cell that neither direction of the HMM gives this much is no link. */
const LEAST_POSTERIOR = 0.002;
/** Longer sentences are aligned in overlapping tiles along the diagonal, so that the work stays linear. */
const TILE_WORDS = 1000;

/** What speaks for or against a link. None of it is particular to a language. */
export interface Evidence {
  bias: 1;
  /** The product of the two directions' posteriors. */
  agreement: number;
  cosine: number;
  /** The statistical aligner's probability. */
  statistical: number;
  /** How far the cosine lies below the best of its row and of its column: the lesser and the greater distance. */
  nearGap: number;
  farGap: number;
  /** Both words are linked elsewhere. */
  bothTaken: number;
  /** One of the words shares its counterpart with the word after it, as an article does with its noun. */
  nextShares: number;
  /** One word is punctuation, and the other is not. */
  mixedPunctuation: number;
  /** Log lengths, which tell content words from function words: of both, of one linked elsewhere, and of its partner. */
  lengths: number;
  takenLength: number;
  joiningLength: number;
}

export interface Candidate {
  source: number;
  target: number;
  evidence: Evidence;
}

export interface EncodedPair {
  words: SentencePair;
  source: Int8Array;
  target: Int8Array;
  /** The statistical aligner's links and alternatives. */
  hints: readonly WordLink[];
}

/** The cells that may be links, sorted by source, then target. */
export function candidatesOf({ words, source, target, hints }: EncodedPair): Candidate[] {
  if (words.source.length === 0 || words.target.length === 0) return [];
  const width = source.length / words.source.length;
  const ratio = words.target.length / words.source.length;
  const tileRows = Math.max(1, Math.floor(TILE_WORDS / Math.max(1, ratio)));
  return windowsOver(words.source.length, tileRows).flatMap(({ start: top, end: bottom, keepStart, keepEnd }) => {
    const left = Math.floor(top * ratio);
    const right = Math.min(words.target.length, Math.ceil(bottom * ratio));
    const tile = { source: words.source.slice(top, bottom), target: words.target.slice(left, right) };
    const similarities = cosines(
      source.subarray(top * width, bottom * width),
      target.subarray(left * width, right * width),
      width,
    );
    return tileCandidates(tile, similarities, hintValues(similarities, top, left, hints))
      .map((candidate) => ({ ...candidate, source: candidate.source + top, target: candidate.target + left }))
      .filter((candidate) => candidate.source >= keepStart && candidate.source < keepEnd);
  });
}

function hintValues({ rows, columns }: Grid, top: number, left: number, hints: readonly WordLink[]): Float64Array {
  const values = new Float64Array(rows * columns);
  for (const { source, target, probability } of hints) {
    const [row, column] = [source - top, target - left];
    if (row >= 0 && row < rows && column >= 0 && column < columns) values[row * columns + column] = probability;
  }
  return values;
}

function tileCandidates(words: SentencePair, similarities: Grid, hints: Float64Array): Candidate[] {
  const { rows, columns, values: cosine } = similarities;
  const boosted = { rows, columns, values: cosine.map((value, cell) => value + STATISTICAL_BOOST * hints[cell]) };
  const forward = rowPosteriors(boosted).values;
  const backward = transposed(rowPosteriors(transposed(boosted))).values;
  const agreement = forward.map((value, cell) => value * backward[cell]);
  const linked = margins({ rows, columns, values: agreement }, (a, b) => a + b, 0);
  const best = margins(similarities, Math.max, -1);

  function evidenceAt(row: number, column: number, cell: number): Evidence {
    const [source, target] = [words.source[row], words.target[column]];
    const [sourceLength, targetLength] = [Math.log(source.length || 1), Math.log(target.length || 1)];
    const sourceTaken = linked.ofRow[row] - agreement[cell];
    const targetTaken = linked.ofColumn[column] - agreement[cell];
    return {
      bias: 1,
      agreement: agreement[cell],
      cosine: cosine[cell],
      statistical: hints[cell],
      nearGap: Math.min(best.ofRow[row], best.ofColumn[column]) - cosine[cell],
      farGap: Math.max(best.ofRow[row], best.ofColumn[column]) - cosine[cell],
      bothTaken: sourceTaken * targetTaken,
      nextShares: (row + 1 < rows ? agreement[cell + columns] : 0) + (column + 1 < columns ? agreement[cell + 1] : 0),
      mixedPunctuation: Number(isWordLike(source) !== isWordLike(target)),
      lengths: sourceLength + targetLength,
      takenLength: sourceTaken * sourceLength + targetTaken * targetLength,
      joiningLength: sourceTaken * targetLength + targetTaken * sourceLength,
    };
  }

  const candidates: Candidate[] = [];
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (Math.max(forward[cell], backward[cell]) < LEAST_POSTERIOR) continue;
      candidates.push({ source: row, target: column, evidence: evidenceAt(row, column, cell) });
    }
  }
  return candidates;
}

function isWordLike(word: string): boolean {
  return /[\p{L}\p{N}]/u.test(word);
}
