import { columnsOf, type Layout } from '../../encoder/layout.ts';
import type { Grid } from './grid.ts';

/** Few numbers are larger, and they would decide the cosine. */
const LARGEST = 25;

/**
 * A sentence's vectors at the layer that aligns best. The sentence's mean is taken off, as it mostly tells the language
 * and the topic.
 */
export function alignmentVectors(codes: Int8Array, layout: Layout): Int8Array {
  const width = layout.layerWidth;
  const start = layout.layers.indexOf(layout.alignmentLayer) * width;
  const vectors = columnsOf(codes, layout, start, start + width);
  const words = vectors.length / width;
  for (let k = 0; k < width; k++) {
    let total = 0;
    for (let at = k; at < vectors.length; at += width) total += vectors[at];
    // Half a word more than there are, so that a sentence of one word keeps its vector.
    const mean = total / (words + 0.5);
    for (let at = k; at < vectors.length; at += width)
      vectors[at] = Math.round(Math.max(-LARGEST, Math.min(LARGEST, vectors[at] - mean)));
  }
  return vectors;
}

export function cosines(source: Int8Array, target: Int8Array, width: number): Grid {
  const [rows, columns] = [source.length / width, target.length / width];
  const lengthOf = (vectors: Int8Array, word: number): number =>
    Math.sqrt(dot(vectors, word, vectors, word, width)) || 1;
  const targetLengths = Array.from({ length: columns }, (_, column) => lengthOf(target, column));
  const values = new Float64Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const sourceLength = lengthOf(source, row);
    for (let column = 0; column < columns; column++) {
      values[row * columns + column] = dot(source, row, target, column, width) / (sourceLength * targetLengths[column]);
    }
  }
  return { rows, columns, values };
}

function dot(a: Int8Array, wordA: number, b: Int8Array, wordB: number, width: number): number {
  const [startA, startB] = [wordA * width, wordB * width];
  let total = 0;
  for (let k = 0; k < width; k++) total = (total + a[startA + k] * b[startB + k]) | 0;
  return total;
}
