import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AerCounts } from '../../src/align/aer.ts';
import { symmetrize } from '../../src/align/symmetrize.ts';
import { data, noData } from '../support/environment.ts';

const parse = (line: string) =>
  [...line.matchAll(/(\d+)-(\d+)/g)].map(([, source, target]) => ({ source: Number(source), target: Number(target) }));
const read = (name: string) =>
  readFileSync(data(`moses/${name}`), 'utf8')
    .split('\n')
    .map(parse);

const BY_SIZE = ['intersect', 'grow-diag', 'grow-diag-final-and', 'grow-diag-final', 'union'] as const;

describe('symmetrization', () => {
  const ORACLES = BY_SIZE.filter((method) => method !== 'grow-diag');

  it.skipIf(noData).each(ORACLES)('gives the links of atools for %s', (method) => {
    const reverse = read('align.reverse');
    const joined = read('align.forward').map((forward, line) => symmetrize(forward, reverse[line], method));
    expect(joined).toEqual(read(`atools.${method}`));
  });

  it('always lies between the intersection and the union', () => {
    const direction = fc.array(fc.nat(6), { maxLength: 7 });
    fc.assert(
      fc.property(direction, direction, fc.constantFrom(...BY_SIZE), (sources, targets, method) => {
        const forward = sources.map((source, target) => ({ source, target }));
        const reverse = targets.map((target, source) => ({ source, target }));
        const links = symmetrize(forward, reverse, method);
        expect(links).toEqual(expect.arrayContaining(symmetrize(forward, reverse, 'intersect')));
        expect([...forward, ...reverse]).toEqual(expect.arrayContaining(links));
      }),
    );
  });
});

describe('the alignment error rate', () => {
  it('counts possible links for precision alone', () => {
    const counts = new AerCounts();
    const gold = (line: string, sure: boolean) => parse(line).map((link) => ({ ...link, sure }));
    counts.add(parse('0-0 1-1 2-2'), [...gold('0-0 3-3 4-4', true), ...gold('1-1 5-5', false)]);
    counts.add(parse('0-0 0-1'), gold('0-0 1-1', true));
    expect(counts.score()).toEqual({ aer: 50, precision: 60, recall: 40 });
  });
});
