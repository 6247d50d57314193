import type { RealignmentErrors } from '../align/supervised/errors.ts';
import type { Table } from './table.ts';

export function realignmentTable(nodes: RealignmentErrors): Table {
  const rows = Object.entries(nodes).flatMap(([side, kinds]) =>
    Object.entries(kinds).map(([kind, { count, baseErrors, errors }]) => [
      `${side} ${kind}`,
      { count },
      count > 0 ? { count: baseErrors } : null,
      count > 0 ? { count: errors } : null,
    ]),
  );
  return { header: ['nodes', 'count', 'base errors', 'supervised errors'], rows };
}
