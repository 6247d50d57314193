import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidatesOf } from '../../src/align/neural/candidates.ts';
import { rowPosteriors } from '../../src/align/neural/hmm.ts';
import { chooseLinks } from '../../src/align/neural/link-model.ts';
import { windowsOver } from '../../src/align/neural/windows.ts';
import { seededRandom } from '../../src/support/random.ts';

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
