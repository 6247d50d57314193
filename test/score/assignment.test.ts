import fc from 'fast-check';
import { munkres } from 'munkres';
import { describe, expect, it } from 'vitest';
import { bestAssignment } from '../../src/score/assignment.ts';
import { sum } from '../../src/support/collections.ts';

const solve = (matrix) =>
  bestAssignment(
    matrix.map((weights, row) => weights.map((weight, column) => ({ row, column, weight }))),
    matrix[0].length,
  );
const pairs = (matrix) => solve(matrix).map(({ row, column }) => [row, column]);

describe('bestAssignment', () => {
  it('finds as much weight as munkres does, one to one', () => {
    const fraction = fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 7 })).map(([part, whole]) => part / whole);
    const weight = fc.oneof(fc.constant(0), fc.nat(2), fraction);
    const matrices = fc.integer({ min: 1, max: 14 }).chain((length) =>
      fc.array(fc.array(weight, { minLength: length, maxLength: length }), {
        minLength: 1,
        maxLength: 14,
        size: 'max',
      }),
    );
    const isOptimal = (matrix) => {
      const chosen = solve(matrix);
      const best = sum(
        munkres(matrix.map((row) => row.map((value) => -value))),
        ([row, column]) => matrix[row][column],
      );
      expect(sum(chosen, (edge) => edge.weight)).toBeCloseTo(best, 9);
      expect(new Set(chosen.map(({ column }) => column)).size).toBe(chosen.length);
      expect(chosen.every((edge) => edge.weight > 0)).toBe(true);
    };
    fc.assert(fc.property(matrices, isOptimal), { numRuns: 1500 });
  });

  it('gives a tie to the earliest row and column', () => {
    expect(pairs([[1, 1, 1]])).toEqual([[0, 0]]);
    expect(pairs([[1 / 3], [1 / 3], [1 / 3]])).toEqual([[0, 0]]);
  });

  it('shifts a chain of 50,000 rows, for which no matrix would fit', () => {
    const rows = 50_000;
    const edges = Array.from({ length: rows }, (_, row) =>
      [row, row + 1].map((column) => ({ row, column, weight: 1 })),
    );
    const chosen = bestAssignment([...edges, [{ row: rows, column: 0, weight: 1 }]], rows + 1);
    expect(chosen).toHaveLength(rows + 1);
  });
});
