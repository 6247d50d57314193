import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decoded, wordCodes } from '../../src/encoder/codes.ts';
import { FileCache } from '../../src/encoder/file-cache.ts';
import { candidateScores } from '../../src/encoder/masked-word.ts';
import { passagesOf } from '../../src/encoder/passages.ts';
import { Safetensors } from '../../src/encoder/safetensors.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { scratch } from '../support/run.ts';

test('passages keep every word once, fit their window, and cut only sentences that are too long', () => {
  const sentence = fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(fc.array(sentence), (sentences) => {
      const counts = sentences.flat();
      const pieces = (part: number[]) => part.reduce((total, count) => total + count, 0);
      const passages = passagesOf(sentences, 100);
      expect([...passages.map(({ start }) => start), counts.length]).toEqual([0, ...passages.map(({ end }) => end)]);
      const sentenceOf = sentences.flatMap((own) => own.map(() => own));
      for (const { context, end } of passages) {
        expect(pieces(counts.slice(context, end))).toBeLessThanOrEqual(100);
        if (sentenceOf[end] === sentenceOf[end - 1]) expect(pieces(sentenceOf[end])).toBeGreaterThan(80);
      }
    }),
  );
});

test("a word's codes give back the mean of its pieces", () => {
  const value = fc.float({ min: -20, max: 20, noNaN: true });
  fc.assert(
    fc.property(value, value, value, (a, b, c) => {
      const values = decoded(wordCodes(Float32Array.of(a, b, c), [2, 1], 1));
      for (const [word, mean] of [(a + b) / 2, c].entries())
        expect(Math.abs(values[word] - mean)).toBeLessThan(0.012 + 0.025 * Math.abs(mean));
    }),
  );
});

test('candidates for a gap are told apart only where their pieces differ', async () => {
  const asked: (readonly number[])[] = [];
  const scores = await candidateScores(
    [
      [1, 2, 9],
      [1, 3, 9],
      [1, 3, 4, 9],
    ],
    async (prefix, pieces) => {
      asked.push(prefix);
      return pieces.map(Math.log);
    },
  );
  expect(asked).toEqual([[1], [1, 3]]);
  expect(scores.map(Math.exp)).toEqual([2 / 5, (3 / 5) * (9 / 13), (3 / 5) * (4 / 13)].map((p) => expect.closeTo(p)));
});

describe('the vector cache', () => {
  const filesIn = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile());

  test('gives vectors back to the same model only, and nothing once a file is damaged', () => {
    const folder = scratch('cache');
    new FileCache(folder, 'a', 2 ** 20).set('one two', Int8Array.of(1, -2));
    const cache = new FileCache(folder, 'a', 2 ** 20);
    expect([...(cache.get('one two') ?? [])]).toEqual([1, -2]);
    expect(cache.get('one')).toBeUndefined();
    expect(new FileCache(folder, 'b', 2 ** 20).get('one two')).toBeUndefined();
    const [file] = filesIn(folder);
    writeFileSync(file, readFileSync(file).subarray(0, -1));
    expect(cache.get('one two')).toBeUndefined();
  });

  test('stays within its bound', () => {
    const folder = scratch('cache');
    const cache = new FileCache(folder, 'a', 300_000);
    for (let n = 0; n < 600; n++) cache.set(`${n}`, new Int8Array(1000));
    cache.close();
    const bytes = filesIn(folder).reduce((sum, file) => sum + statSync(file).size, 0);
    expect(bytes).toBeGreaterThan(150_000);
    expect(bytes).toBeLessThanOrEqual(300_000);
  });

  test('does without a folder that it cannot write', () => {
    const cache = new FileCache(scratch('file', ''), 'a', 2 ** 20);
    cache.set('one', Int8Array.of(1));
    cache.close();
    expect(cache.get('one')).toBeUndefined();
  });
});

describe('safetensors', () => {
  const header = Buffer.from(
    JSON.stringify({ 'bert.embeddings.LayerNorm.gamma': { dtype: 'F32', shape: [2], data_offsets: [0, 8] } }),
  );
  const parts = [BigUint64Array.of(BigInt(header.length)), Float32Array.of(1.5, -2)].map(({ buffer }) =>
    Buffer.from(buffer),
  );
  const file = Buffer.concat([parts[0], header, parts[1]]);
  const read = (bytes: Uint8Array) => {
    const weights = new Safetensors(scratch('model.safetensors', bytes));
    try {
      return [...weights.tensor('embeddings.LayerNorm.weight', [2])];
    } finally {
      weights.close();
    }
  };

  test('are found under their plain names', () => expect(read(file)).toEqual([1.5, -2]));

  test('are refused when cut short', () => expect(() => read(file.subarray(0, -1))).toThrow(/cut short/));

  test('give a tensor or a located error when mutated', () => {
    fc.assert(
      fc.property(fc.nat(file.length - 1), fc.nat(255), (at, byte) => {
        try {
          expect(read(Uint8Array.from(file).with(at, byte))).toHaveLength(2);
        } catch (error) {
          expect(error instanceof AntecedeError && error.file).toMatch(/model.safetensors$/);
        }
      }),
    );
  });
});
