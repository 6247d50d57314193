import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { candidatesOf } from '../../src/align/neural/candidates.ts';
import { rowPosteriors } from '../../src/align/neural/hmm.ts';
import { chooseLinks } from '../../src/align/neural/link-model.ts';
import { windowsOver } from '../../src/align/neural/windows.ts';
import { Safetensors } from '../../src/encoder/safetensors.ts';
import { VectorCache } from '../../src/encoder/vector-cache.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { seededRandom } from '../../src/support/random.ts';
import { scratch } from '../support/run.ts';

test('windows keep every position once, and never exceed their size', () => {
  fc.assert(
    fc.property(fc.nat(300), fc.integer({ min: 1, max: 40 }), (length, size) => {
      const windows = windowsOver(length, size);
      expect(windows.map(({ keepStart }) => keepStart).concat(length)).toEqual([
        0,
        ...windows.map(({ keepEnd }) => keepEnd),
      ]);
      for (const { start, end, keepStart, keepEnd } of windows) {
        expect(start <= keepStart && keepEnd <= end && end <= length && end - start <= size).toBe(true);
      }
    }),
  );
});

test('the HMM gives the posteriors that summing over all paths gives', () => {
  const jump = (distance: number) => 0.03 + (distance > 0 ? 0.5 ** (distance - 1) : 0.5 ** (1 - distance));
  const cosine = fc.double({ min: -0.2, max: 0.6, noNaN: true });
  fc.assert(
    fc.property(fc.array(cosine, { minLength: 12, maxLength: 12 }), (cosines) => {
      const columns = [0, 1, 2, 3];
      const sums = new Array(12).fill(0);
      let total = 0;
      const walk = (row: number, last: number, weight: number, cells: number[]) => {
        if (row === 3) {
          total += weight;
          for (const cell of cells) sums[cell] += weight;
          return;
        }
        walk(row + 1, last, weight, cells);
        const all = columns.reduce((sum, column) => sum + jump(column - last), 0);
        for (const column of columns) {
          const emission = Math.exp(30 * (cosines[row * 4 + column] - 0.15));
          walk(row + 1, column, (weight * emission * jump(column - last)) / all, [...cells, row * 4 + column]);
        }
      };
      walk(0, -1, 1, []);
      const { values } = rowPosteriors({ rows: 3, columns: 4, values: Float64Array.from(cosines) });
      for (const [cell, sum] of sums.entries()) expect(values[cell]).toBeCloseTo(sum / total, 9);
    }),
  );
});

test('a pair longer than a tile is aligned throughout', () => {
  const [length, width] = [1300, 96];
  const random = seededRandom(1);
  const vectors = Int8Array.from({ length: length * width }, () => random(255) - 127);
  const words = new Array(length).fill('word');
  const { links } = chooseLinks(
    candidatesOf({ words: { source: words, target: words }, source: vectors, target: vectors, hints: [] }),
  );
  expect(links.map(({ source, target }) => [source, target])).toEqual(words.map((_, at) => [at, at]));
});

describe('the vector cache', () => {
  const filesIn = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile());

  test('gives vectors back to the same model only, and nothing once a file is damaged', () => {
    const folder = scratch('cache');
    new VectorCache(folder, 'a', 2 ** 20).set(['one', 'two'], Int8Array.of(1, -2));
    const cache = new VectorCache(folder, 'a', 2 ** 20);
    expect([...(cache.get(['one', 'two']) ?? [])]).toEqual([1, -2]);
    expect(cache.get(['one two'])).toBeUndefined();
    expect(new VectorCache(folder, 'b', 2 ** 20).get(['one', 'two'])).toBeUndefined();
    const [file] = filesIn(folder);
    writeFileSync(file, readFileSync(file).subarray(0, -1));
    expect(cache.get(['one', 'two'])).toBeUndefined();
  });

  test('stays within its bound', () => {
    const folder = scratch('cache');
    const cache = new VectorCache(folder, 'a', 300_000);
    for (let n = 0; n < 600; n++) cache.set([`${n}`], new Int8Array(1000));
    cache.close();
    const bytes = filesIn(folder).reduce((sum, file) => sum + statSync(file).size, 0);
    expect(bytes).toBeGreaterThan(150_000);
    expect(bytes).toBeLessThanOrEqual(300_000);
  });

  test('does without a folder that it cannot write', () => {
    const cache = new VectorCache(scratch('file', ''), 'a', 2 ** 20);
    cache.set(['one'], Int8Array.of(1));
    cache.close();
    expect(cache.get(['one'])).toBeUndefined();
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
