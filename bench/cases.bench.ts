import { load } from '../src/pipeline/antecede.ts';
import { formatTable } from '../src/report/table.ts';
import { groupBy } from '../src/support/collections.ts';
import { type JudgedCase, judgeCases } from '../test/resolve/suite/judge.ts';

const antecede = await load({ threads: 1 });
const cases = await judgeCases(antecede);
await antecede.close();

const passing = (some: readonly JudgedCase[], isAside: boolean): string => {
  const own = some.filter((one) => one.isAside === isAside);
  return `${own.filter(({ passed }) => passed).length}/${own.length}`;
};
const kinds = [...groupBy(cases, ({ kind }) => kind), ['all', cases] as const];
console.log(
  formatTable({
    title: 'generated cases that pass',
    header: ['kind', 'tuned templates', 'templates set aside'],
    rows: kinds.map(([kind, own]) => [kind, passing(own, false), passing(own, true)]),
  }),
);
