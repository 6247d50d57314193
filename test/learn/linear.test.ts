import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { denseScorer, probabilityOf, rank, scoreOf } from '../../src/learn/linear/model.ts';
import { formatWeights, loadWeights, rounded } from '../../src/learn/linear/stored.ts';
import { TrainingSet } from '../../src/learn/linear/training-set.ts';

const on = (...names) => names.map((name) => [name, 1]);
const TO_THE_OPTIMUM = { epochs: 400, learningRate: 1, batchSize: Infinity };

describe('ranking', () => {
  const NAMES = ['a', 'b', 'c'];
  const vector = fc.array(fc.double({ min: -30, max: 30, noNaN: true }), { minLength: 3, maxLength: 3 });
  const named = (values) => values.map((value, at) => [NAMES[at], value]);

  it('has logistic regression and dense scoring as cases', () => {
    fc.assert(
      fc.property(vector, vector, (values, weightValues) => {
        const [features, weights] = [named(values), new Map(named(weightValues))];
        expect(rank([[], [features]], weights)[1]).toBeCloseTo(probabilityOf(features, weights), 10);
        expect(denseScorer(NAMES, weights)(values)).toBeCloseTo(scoreOf(features, weights), 10);
      }),
    );
  });

  it('adds up the groups of an option, and gives unknown features no weight', () => {
    const shared = on('a');
    const weights = new Map(Object.entries({ a: Math.log(2), b: Math.log(3) }));
    const probabilities = rank([[on('new')], [shared], [shared, on('b')]], weights);
    expect(probabilities).toEqual([1, 2, 6].map((odds) => expect.closeTo(odds / 9, 10)));
  });
});

describe('fitting', () => {
  /** 10 of 40 say yes without the feature, and 30 of 40 with it. */
  const table = new TrainingSet();
  for (let at = 0; at < 40; at++) {
    table.addBinary(on('bias'), at < 10, 'without');
    table.addBinary(on('bias', 'x'), at < 30, 'with');
  }

  it('finds the log odds ratio of a two-by-two table', () => {
    const weights = table.fit({ ...TO_THE_OPTIMUM, l2: 0 });
    expect(weights.get('bias')).toBeCloseTo(Math.log(1 / 3), 3);
    expect(weights.get('x')).toBeCloseTo(Math.log(9), 3);
  });

  it('stops where the prior balances the data, in small batches too', () => {
    const exact = table.fit({ ...TO_THE_OPTIMUM, l2: 5 });
    expect(30 - 40 * probabilityOf(on('bias', 'x'), exact)).toBeCloseTo(5 * exact.get('x'), 3);
    expect(table.fit({ epochs: 50, batchSize: 4, l2: 5 }).get('x')).toBeCloseTo(exact.get('x'), 1);
  });

  it('learns nothing from examples left out, and keeps the start of their features', () => {
    const start = new Map(Object.entries({ x: 7, unseen: 2 }));
    const weights = table.fit({ ...TO_THE_OPTIMUM, l2: 0, start, only: (tag) => tag === 'without' });
    expect(Object.fromEntries(weights)).toEqual({ bias: expect.closeTo(Math.log(1 / 3), 3), x: 7, unseen: 2 });
    expect(table.fit({ start, only: () => false }).get('x')).toBe(7);
  });

  it('is content with any of several right options', () => {
    const set = new TrainingSet();
    const options = [[on('a')], [on('b')], [on('c')]];
    for (const right of [[0], [0], [0, 1], [2], []]) set.add(options, right);
    const [a, b, c] = rank(options, set.fit({ ...TO_THE_OPTIMUM, l2: 0 }));
    expect([a, b, c]).toEqual([0.75, 0, 0.25].map((share) => expect.closeTo(share, 2)));
  });

  it('names a feature whose value is no number', () => {
    expect(() => new TrainingSet().addBinary([['log distance', Math.log(0)]], true)).toThrow('log distance');
  });
});

describe('stored weights', () => {
  const weights = new Map(Object.entries({ 'to (': 0.126, bias: -1, 'to noun': 0.01 }));
  const stored = JSON.parse(formatWeights(rounded(weights, 2, 0.03), { command: 'refit', data: ['A set (CC0)'] }));

  it('come back rounded, with their credit', () => {
    expect(Object.fromEntries(loadWeights(stored, ['bias', 'to *']))).toEqual({ bias: -1, 'to (': 0.13 });
    expect(stored.data).toEqual(['A set (CC0)']);
  });

  it('are refused when the features or the format have changed', () => {
    expect(() => loadWeights(stored, ['bias'])).toThrow('"to (", which is no feature');
    expect(() => loadWeights(stored, ['bias', 'to (', 'from *'])).toThrow('"from *" has no weight');
    expect(() => loadWeights({ ...stored, version: 2 }, ['bias', 'to *'])).toThrow('version 2');
  });
});
