import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { epochsOf } from '../../src/learn/neural/epochs.ts';
import { fitNetwork, gradientProgram } from '../../src/learn/neural/fitting.ts';
import { readHead, writeHead } from '../../src/learn/neural/head-file.ts';
import * as ops from '../../src/learn/neural/operations.ts';
import { matrix, positions, predictor } from '../../src/learn/neural/program.ts';
import type { Tape } from '../../src/learn/neural/tape.ts';
import { loadRuntime } from '../../src/learn/runtime.ts';
import { SILENT } from '../../src/support/reporter.ts';
import { lacksModels } from '../support/models.ts';
import { scratch } from '../support/run.ts';

describe.skipIf(lacksModels())('a network on a tape', () => {
  test('has the gradients that finite differences give, through every operation', async () => {
    function losses(tape: Tape) {
      const first = ops.normalize(tape, ops.linear(tape, 'first', tape.input('x', 3), 4));
      const picked = ops.gather(tape, ops.relu(tape, first), tape.input('rows', 1, 'int32'));
      const both = ops.concat(tape, ops.multiply(tape, first, picked), ops.scale(tape, picked, 2));
      const stack = ops.reshape(tape, both, [2, -1, 8]);
      const attention = ops.softmax(tape, ops.product(tape, stack, ops.transpose(tape, stack, [0, 2, 1])));
      const mixed = ops.reshape(tape, ops.product(tape, attention, stack), [ops.sizeOf(tape, both, 0), 8]);
      const options = ops.optionRows(tape, 'some', ops.linear(tape, 'option', both, 1), 3);
      return [
        ops.choiceLoss(tape, ops.linear(tape, 'last', ops.add(tape, mixed, both), 3, 0.3), tape.input('right')),
        ops.shareLoss(tape, options, tape.input('shares')),
      ];
    }
    const { program, fitted } = await gradientProgram(loadRuntime(), { weights: new Map(), losses, seed: 1 });
    const run = () =>
      program.run({
        x: matrix(
          Float32Array.from({ length: 12 }, (_, at) => Math.sin(at * at + 1)),
          3,
        ),
        rows: positions([2, 0, 2, 1]),
        right: matrix(Float32Array.of(1, 0, 0, 0.5, 0.5, 0, 0, 0, 0, 0, 0, 1), 3),
        ...ops.optionFeeds('some', [3, 1], 3),
        shares: matrix(Float32Array.of(0.1, 0.3, 0.1, 1, 0, 0), 3),
        ...Object.fromEntries(fitted),
      });
    const gradients = await run();
    expect(fitted.size).toBe(6);
    for (const [name, { values }] of fitted) {
      for (const [at, value] of [...values].entries()) {
        const lossAt = async (step: number) => {
          values[at] = value + step;
          return (await run()).loss[0];
        };
        const slope = ((await lossAt(1e-3)) - (await lossAt(-1e-3))) / 2e-3;
        values[at] = value;
        expect(Math.abs(gradients[`gradient of ${name}`][at] - slope)).toBeLessThan(0.005 + 0.01 * Math.abs(slope));
      }
    }
  });

  test('learns exclusive or, the same way for the same seed', async () => {
    const feeds = {
      x: matrix(Float32Array.of(0, 0, 0, 1, 1, 0, 1, 1), 2),
      right: matrix(Float32Array.of(1, 0, 0, 1, 0, 1, 1, 0), 2),
    };
    const network = (tape: Tape) =>
      ops.linear(
        tape,
        'out',
        ops.dropout(tape, ops.relu(tape, ops.linear(tape, 'in', tape.input('x', 2), 32)), 0.1),
        2,
      );
    async function answers(seed: number) {
      const weights = new Map();
      const losses = (tape: Tape) => [ops.choiceLoss(tape, network(tape), tape.input('right'))];
      const fitting = { label: '', weights, losses, learningRate: 0.05, seed, reporter: SILENT };
      await fitNetwork(loadRuntime(), { ...fitting, epochs: [new Array(200).fill(0)], feedsOf: () => feeds });
      const program = await predictor(loadRuntime(), weights, (tape) => ({ p: ops.softmax(tape, network(tape)) }));
      return [...(await program.run(feeds)).p];
    }
    expect((await answers(1)).map(Math.round)).toEqual([...feeds.right.values]);
    expect(await answers(1)).toEqual(await answers(1));
    expect(await answers(2)).not.toEqual(await answers(1));
  });
});

test('a file over its quota is read in turns, all of it', () => {
  const epochs = epochsOf([['a'], ['b', 'c', 'd', 'e']], () => 2, 2, 1);
  expect(epochs.map(({ length }) => length)).toEqual([3, 3]);
  expect(epochs.flat().sort().join('')).toBe('aabcde');
});

describe('a model file', () => {
  const kind = { name: 'resolver', features: ['one', 'two'] } as const;
  const encoder = { name: 'small', identity: 'abc' };
  const weights = new Map([
    ['matrix', { shape: [1, 2], values: Float32Array.of(1.5, -Math.PI) }],
    ['bias', { shape: [1], values: Float32Array.of(Math.PI) }],
  ]);
  async function written() {
    const file = scratch('head.model');
    await writeHead(file, kind, { encoder, width: 2, readsTrees: false, data: ['a.conllu'], weights });
    return file;
  }

  test('gives its weights back, matrices to 16 bits', async () => {
    const head = await readHead(await written(), kind, encoder);
    expect([...head.weights.values()].map(({ values }) => [...values])).toEqual([
      [1.5, -3.140625],
      [Math.fround(Math.PI)],
    ]);
  });

  test('is refused with another encoder, with other features, as another kind, or cut short', async () => {
    const file = await written();
    await expect(readHead(file, kind, { name: 'large', identity: 'def' })).rejects.toThrow(/encoder small, and large/);
    await expect(readHead(file, { ...kind, features: ['two', 'one'] }, encoder)).rejects.toThrow(/other features/);
    await expect(readHead(file, { ...kind, name: 'parser' }, encoder)).rejects.toThrow(/parser model/);
    writeFileSync(file, readFileSync(file).subarray(0, -9));
    await expect(readHead(file, kind, encoder)).rejects.toMatchObject({ code: 'BAD_FORMAT', file });
  });
});
