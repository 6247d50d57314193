import { basename } from 'node:path';
import type { Aligner, SentencePair, WordAlignment } from '../aligner.ts';
import { linkProbabilities } from './combination.ts';
import { type EncoderOptions, openEncoder } from './encoder.ts';
import { windowsOver } from './windows.ts';
import { cosines, type Grid } from './word-vectors.ts';

export const DEFAULT_MODEL = 'google-bert/bert-base-multilingual-cased';
const LEAST_LINK = 0.5;
const LEAST_ALTERNATIVE = 0.02;
/** Longer sentences are aligned in overlapping tiles along the diagonal, so that the work stays linear. */
const TILE_WORDS = 1000;

export interface NeuralAlignerOptions extends EncoderOptions {
  /** A hub name or a folder. Default: multilingual BERT. */
  model?: string;
  /** Opens an aligner whose links are weighed in. It is called once the model is found, and closed with this one. */
  statistical?: () => Promise<Aligner>;
}

export async function openNeuralAligner(options: NeuralAlignerOptions = {}): Promise<Aligner> {
  const { model = DEFAULT_MODEL } = options;
  const encoder = await openEncoder(model, options);
  const statistical = await options.statistical?.();
  return {
    description: `neural,${basename(model)}${statistical ? `+${statistical.description}` : ''}`,
    async align(pairs) {
      const hints = await statistical?.align(pairs);
      const vectors = await encoder.encode(pairs.flatMap(wordsToEncode));
      return pairs.map((_, index) =>
        alignPair(vectors[2 * index], vectors[2 * index + 1], encoder.width, hints?.[index]),
      );
    },
    async close() {
      await Promise.all([encoder.close(), statistical?.close()]);
    },
  };
}

function wordsToEncode({ source, target }: SentencePair): (readonly string[])[] {
  return source.length > 0 && target.length > 0 ? [source, target] : [[], []];
}

function alignPair(source: Int8Array, target: Int8Array, width: number, hint?: WordAlignment): WordAlignment {
  const alignment: WordAlignment = { links: [], alternatives: [] };
  const ratio = target.length / source.length;
  const tileRows = Math.max(1, Math.floor(TILE_WORDS / Math.max(1, ratio)));
  for (const { start, end, keepStart, keepEnd } of windowsOver(source.length / width, tileRows)) {
    const [left, right] = [Math.floor(start * ratio), Math.ceil(end * ratio)];
    const similarities = cosines(
      source.subarray(start * width, end * width),
      target.subarray(left * width, right * width),
      width,
    );
    const { columns, values } = linkProbabilities(similarities, hintGrid(similarities, start, left, hint));
    for (let row = keepStart; row < keepEnd; row++) {
      for (let column = 0; column < columns; column++) {
        const probability = values[(row - start) * columns + column];
        if (probability < LEAST_ALTERNATIVE) continue;
        const list = probability >= LEAST_LINK ? alignment.links : alignment.alternatives;
        list.push({ source: row, target: left + column, probability });
      }
    }
  }
  return alignment;
}

/** The statistical aligner's probabilities within a tile whose corner is at `top` and `left`. */
function hintGrid({ rows, columns }: Grid, top: number, left: number, hint?: WordAlignment): Grid {
  const values = new Float64Array(rows * columns);
  for (const { source, target, probability } of hint ? [...hint.links, ...hint.alternatives] : []) {
    const [row, column] = [source - top, target - left];
    if (row >= 0 && row < rows && column >= 0 && column < columns) values[row * columns + column] = probability;
  }
  return { rows, columns, values };
}
