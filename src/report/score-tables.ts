import type { MetricName, Scores } from '../score/counts.ts';
import type { Interval } from '../score/resampling.ts';
import type { Difference, PerFigure } from '../score/significance.ts';
import type { Cell, Table } from './table.ts';

interface Figures extends Scores {
  intervals?: PerFigure<Interval>;
  comparison?: Scores & { differences: PerFigure<Difference> };
}

const P_DECIMALS = 3;

export function scoreTables(result: Figures): Table[] {
  const { conll, metrics, intervals, comparison } = result;
  const names = Object.keys(metrics) as MetricName[];
  const bounds = (name: keyof PerFigure<Interval>): Cell[] =>
    intervals ? [intervals[name].low, intervals[name].high] : [];
  const scores: Table = {
    header: ['Metric', 'Recall', 'Precision', 'F1', ...(intervals ? ['95% from', '95% to'] : [])],
    rows: [
      ...names.map((name) => [name, metrics[name].recall, metrics[name].precision, metrics[name].f1, ...bounds(name)]),
      ['conll', null, null, conll, ...bounds('conll')],
    ],
  };
  if (!comparison) return [scores];
  const f1 = (of: Scores, name: MetricName | 'conll'): number => (name === 'conll' ? of.conll : of.metrics[name].f1);
  const test: Table = {
    title: 'Paired test of F1 over documents',
    header: ['Metric', 'First', 'Second', 'Difference', '95% from', '95% to', 'p'],
    rows: [...names, 'conll' as const].map((name) => {
      const { difference, interval, p } = comparison.differences[name];
      const bounds = [interval?.low ?? null, interval?.high ?? null];
      return [name, f1(result, name), f1(comparison, name), difference, ...bounds, p.toFixed(P_DECIMALS)];
    }),
  };
  return [scores, test];
}
