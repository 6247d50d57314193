import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DEFAULT_MODEL } from '../../src/align/neural/aligner.ts';
import { cosines } from '../../src/align/neural/word-vectors.ts';
import { type Encoder, openEncoder } from '../../src/encoder/encoder.ts';
import { cacheFolder } from '../../src/encoder/model-files.ts';
import { BIN, lacks, ROOT } from '../support/environment.ts';
import { antecede, scratch } from '../support/run.ts';

/** CI downloads the models. Elsewhere, the tests use those that are already there. */
const without = (...models: string[]) =>
  lacks(
    existsSync(join(ROOT, 'node_modules/onnxruntime-node')) &&
      models.every((model) => existsSync(join(cacheFolder(), 'models', model.replace('/', '--')))),
  );

const english = 'She repaired her bicycle'.split(' ');
const german = 'Sie reparierte ihr Fahrrad'.split(' ');

beforeAll(() => void vi.stubEnv('ANTECEDE_CACHE_MIB', '0'));
afterAll(() => void vi.unstubAllEnvs());

async function encodeWith(model: string, sentences: string[][]) {
  const encoder = await openEncoder(model, { threads: 2 });
  const vectors = await encoder.encode(sentences);
  await encoder.close();
  return { vectors, width: encoder.width };
}

describe.skipIf(without(DEFAULT_MODEL))('multilingual BERT', () => {
  let encoder: Encoder;
  beforeAll(async () => {
    encoder = await openEncoder(DEFAULT_MODEL, { threads: 1 });
  });
  afterAll(() => encoder.close());

  test('gives the cosines of PyTorch', async () => {
    // Layer 8 from transformers 4 in 32-bit floats, pooled the same way.
    const expected = [
      0.787, -0.05, 0.033, -0.293, -0.057, 0.591, -0.168, -0.259, 0.021, -0.206, 0.67, -0.016, -0.351, -0.239, -0.103,
      0.609,
    ];
    const [source, target] = await encoder.encode([english, german]);
    const { values } = cosines(source, target, encoder.width);
    for (const [cell, value] of expected.entries()) expect(Math.abs(values[cell] - value)).toBeLessThan(0.04);
  });

  test('gives the same bytes whatever the threads and the batch', async () => {
    const [alone] = await encoder.encode([english]);
    const { vectors } = await encodeWith(DEFAULT_MODEL, [english.toReversed(), german, english, english.with(0, 'He')]);
    expect(vectors[2]).toEqual(alone);
  });

  test('encodes a sentence longer than its window, and words without pieces', async () => {
    const words = [...new Array(530).fill('and'), '\u200b', ...english];
    const [long, short] = await encoder.encode([words, ['The', 'bicycle']]);
    const { values } = cosines(short.subarray(encoder.width), long, encoder.width);
    expect(values.indexOf(Math.max(...values))).toBe(words.length - 1);
  });

  test('aligns three lines through the command line, without a warning', () => {
    const source = scratch('en.txt', 'Yesterday Anna sold the house .\n\nShe has not seen it since .\n');
    const target = scratch('de.txt', 'Anna verkaufte gestern das Haus .\nJa .\nSie hat es seitdem nicht gesehen .\n');
    const languages = ['--source-lang', 'en', '--target-lang', 'de'];
    const { stdout, stderr } = antecede([
      'align',
      source,
      target,
      '--aligner',
      'neural',
      '--tokenized',
      '--quiet',
      ...languages,
    ]);
    expect(stderr).toBe('');
    expect(stdout).toBe('0-2 1-0 2-1 3-3 4-4 5-5\n\n0-0 1-1 2-4 3-5 4-2 5-3 6-6\n');
  });
});

const XLM_R = 'FacebookAI/xlm-roberta-base';

test.skipIf(without(XLM_R))('XLM-R gives the cosines of PyTorch', async () => {
  const expected = [
    0.397, 0.182, 0.17, -0.16, 0.039, 0.334, 0.079, 0.019, 0.084, 0.014, 0.437, -0.054, -0.002, 0.013, 0.103, 0.415,
  ];
  const { vectors, width } = await encodeWith(XLM_R, [english, german]);
  const { values } = cosines(vectors[0], vectors[1], width);
  for (const [cell, value] of expected.entries()) expect(values[cell]).toBeCloseTo(value, 2);
});

const [EXPORTED, ORIGINAL] = ['Xenova/all-MiniLM-L6-v2', 'sentence-transformers/all-MiniLM-L6-v2'];

test.skipIf(without(EXPORTED, ORIGINAL))(
  'a ready ONNX model agrees with the graph built from its weights',
  async () => {
    const [ready, built] = [await encodeWith(EXPORTED, [english]), await encodeWith(ORIGINAL, [english])];
    const { values } = cosines(ready.vectors[0], built.vectors[0], ready.width);
    for (const word of english.keys()) expect(values[word * english.length + word]).toBeGreaterThan(0.98);
  },
);

test('without the runtime, the message gives the install command', () => {
  const hide = scratch(
    'hide.cjs',
    `const Module = require('node:module');
     const load = Module._load;
     Module._load = (name, ...rest) => load(name.replace('onnxruntime-node', 'not-installed'), ...rest);`,
  );
  const text = scratch('text.txt', 'She repaired her bicycle .\n');
  const call = ['--require', hide, BIN, 'align', text, text, '--aligner', 'neural'];
  const { status, stderr } = spawnSync(process.execPath, call, { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/is not installed\nhint: .*npm install onnxruntime-node/);
});
