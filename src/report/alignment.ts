import type { AlignmentScore } from '../align/aer.ts';
import type { Table } from './table.ts';

export function alignmentTable(result: Partial<AlignmentScore> & { pairs: number; links: number }): Table {
  const { pairs, links, aer = null, precision = null, recall = null } = result;
  return {
    header: ['pairs', 'links', 'precision', 'recall', 'AER'],
    rows: [[{ count: pairs }, { count: links }, precision, recall, aer]],
  };
}
