import { existsSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { alignmentVectors, cosines } from '../../src/align/neural/word-vectors.ts';
import { openBuiltNetwork } from '../../src/encoder/built-network.ts';
import { Encoder, openEncoder } from '../../src/encoder/encoder.ts';
import { DEFAULT_ENCODER, findModel } from '../../src/encoder/model-files.ts';
import type { Model } from '../../src/encoder/network.ts';
import { loadPieces } from '../../src/encoder/pieces.ts';
import { collect } from '../../src/support/collections.ts';
import { SILENT } from '../../src/support/reporter.ts';
import { lacksModels, noEncoder } from '../support/models.ts';

const english = 'She repaired her bicycle'.split(' ');
const german = 'Sie reparierte ihr Fahrrad'.split(' ');

beforeAll(() => void vi.stubEnv('ANTECEDE_CACHE_MIB', '0'));
afterAll(() => void vi.unstubAllEnvs());

async function vectorsOf(encoder: Encoder, sentences: string[][]) {
  return (await collect(encoder.read(sentences))).map(({ codes }) => alignmentVectors(codes, encoder.layout));
}

/** An XLM-R that we do not know runs in floats. */
const inFloats = (model: Model) => ({ ...model, files: { ...model.files, identity: 'unknown' } });

/** The cosines of the words at layer 8, each the mean of its pieces less that of the sentence. */
async function layerEightCosines(model: Model) {
  const network = await openBuiltNetwork({ ...model, layout: { ...model.layout, layers: [8], attentionHeads: [] } });
  const pieces = await loadPieces(model.files.folder);
  const sides: number[][][] = [];
  for (const words of [english, german]) {
    const ids = words.map((word) => pieces.of(word));
    const states = await network.run([pieces.frame[0], ...ids.flat(), pieces.frame[1]]);
    const rows = ids.flat().map((_, piece) => [...states.subarray((piece + 1) * 768, (piece + 2) * 768)]);
    const sumOf = (own: number[][], divisor: number) =>
      own[0].map((_, k) => own.reduce((sum, row) => sum + row[k], 0) / divisor);
    const mean = sumOf(rows, rows.length + 1);
    sides.push(ids.map(({ length }) => sumOf(rows.splice(0, length), length).map((value, k) => value - mean[k])));
  }
  await network.close();
  const dot = (a: number[], b: number[]) => a.reduce((sum, value, k) => sum + value * b[k], 0);
  return sides[0].flatMap((a) => sides[1].map((b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))));
}

/** From transformers 4 in 32-bit floats. */
const PYTORCH = {
  mbert: [
    0.787, -0.05, 0.033, -0.293, -0.057, 0.591, -0.168, -0.259, 0.021, -0.206, 0.67, -0.016, -0.351, -0.239, -0.103,
    0.609,
  ],
  xlmr: [
    0.397, 0.182, 0.17, -0.16, 0.039, 0.334, 0.079, 0.019, 0.084, 0.014, 0.437, -0.054, -0.002, 0.013, 0.103, 0.415,
  ],
};
const MBERT = 'google-bert/bert-base-multilingual-cased';

const largestError = (found: number[], expected: number[]) =>
  Math.max(...found.map((cosine, cell) => Math.abs(cosine - expected[cell])));

test.skipIf(lacksModels(MBERT))('multilingual BERT gives the cosines of PyTorch, in 8 bits', async () => {
  expect(largestError(await layerEightCosines((await openEncoder(MBERT)).model), PYTORCH.mbert)).toBeLessThan(0.04);
});

describe.skipIf(noEncoder)('the default encoder', () => {
  let encoder: Encoder;
  beforeAll(async () => {
    encoder = await openEncoder(DEFAULT_ENCODER, { threads: 1 });
  });
  afterAll(() => encoder.close());

  test('gives the cosines of PyTorch in floats, and roughly in 8 bits', async () => {
    expect(largestError(await layerEightCosines(inFloats(encoder.model)), PYTORCH.xlmr)).toBeLessThan(0.005);
    expect(largestError(await layerEightCosines(encoder.model), PYTORCH.xlmr)).toBeLessThan(0.15);
  });

  test("fills the gap of its model card's example as that says", async () => {
    const card = { fashion: 0.1056, new: 0.0802, model: 0.0334, French: 0.0302, sexy: 0.0264 };
    const total = Object.values(card).reduce((sum, value) => sum + value);
    const exact = new Encoder('', inFloats(encoder.model), await loadPieces(encoder.model.files.folder), SILENT);
    const scores = await exact.fillMask(['Hello', "I'm", 'a', '_', 'model', '.'], 3, Object.keys(card));
    await exact.close();
    for (const [at, value] of Object.values(card).entries()) expect(Math.exp(scores[at])).toBeCloseTo(value / total, 2);
  });

  test.skipIf(existsSync('/dev/nvidiactl'))('refuses a missing device before it is given any text', async () => {
    await expect(openEncoder(DEFAULT_ENCODER, { device: 'cuda' })).rejects.toThrow(/device cuda/);
  });

  test('gives the same bytes whatever the threads', async () => {
    const other = await openEncoder(DEFAULT_ENCODER, { threads: 2 });
    const text = [english, [], german];
    expect(await collect(other.read(text))).toEqual(await collect(encoder.read(text)));
    await other.close();
  });

  test('encodes a sentence longer than its window, and words without pieces', async () => {
    const words = [...new Array(530).fill('and'), '\u200b', ...english];
    const [[long], [short]] = [await vectorsOf(encoder, [words]), await vectorsOf(encoder, [['The', 'bicycle']])];
    const { values } = cosines(short.subarray(768), long, 768);
    expect(values.indexOf(Math.max(...values))).toBe(words.length - 1);
  });
});

const [EXPORTED, ORIGINAL] = ['Xenova/all-MiniLM-L6-v2', 'sentence-transformers/all-MiniLM-L6-v2'];

test.skipIf(lacksModels(EXPORTED, ORIGINAL))(
  'a ready ONNX model agrees with the graph built from its weights',
  async () => {
    const vectors = [];
    for (const name of [EXPORTED, ORIGINAL]) {
      const encoder = await openEncoder(name);
      vectors.push(...(await vectorsOf(encoder, [english])));
      await encoder.close();
    }
    const { values } = cosines(vectors[0], vectors[1], 384);
    for (const word of english.keys()) expect(values[word * english.length + word]).toBeGreaterThan(0.98);
  },
);

const ROBERTA = 'FacebookAI/roberta-base';

test.skipIf(lacksModels(ROBERTA))("RoBERTa's words have their leading space", async () => {
  const pieces = await loadPieces((await findModel(ROBERTA, SILENT)).folder);
  // "Ġworld" and "." in its vocab.json.
  expect([pieces.of('world'), pieces.of('.')]).toEqual([[232], [4]]);
});
