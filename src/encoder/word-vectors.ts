import type { Grid } from './grid.ts';

const BYTE_RANGE = 127;

/**
 * One vector of bytes a word, from the hidden states of a sentence's pieces. The sentence's mean is taken off, as it
 * mostly tells the language and the topic.
 */
export function poolWords(states: Float32Array, pieceCounts: readonly number[], width: number): Int8Array {
  const pieces = states.length / width;
  const mean = new Float64Array(width);
  // One piece more than there are, so that a sentence of one word keeps its vector.
  for (let piece = 0; piece < pieces; piece++) addRow(mean, states, piece, 1 / (pieces + 1));
  const vectors = new Int8Array(pieceCounts.length * width);
  const pooled = new Float64Array(width);
  let piece = 0;
  for (const [word, count] of pieceCounts.entries()) {
    for (let k = 0; k < width; k++) pooled[k] = -mean[k];
    for (const end = piece + count; piece < end; piece++) addRow(pooled, states, piece, 1 / count);
    let largest = 0;
    for (let k = 0; k < width; k++) largest = Math.max(largest, Math.abs(pooled[k]));
    for (let k = 0; k < width; k++) vectors[word * width + k] = Math.round((pooled[k] * BYTE_RANGE) / largest);
  }
  return vectors;
}

function addRow(total: Float64Array, matrix: Float32Array, row: number, weight: number): void {
  const start = row * total.length;
  for (let k = 0; k < total.length; k++) total[k] += weight * matrix[start + k];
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
