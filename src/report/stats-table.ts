import { MENTION_TYPES } from '../languages/mention-type.ts';
import type { CorpusCounts } from '../score/statistics.ts';
import { shortNames } from './file-names.ts';
import type { Cell, Table } from './table.ts';
import { TYPE_LABELS } from './type-labels.ts';

type Column = CorpusCounts & { file: string; language?: string };

export function statsTable(columns: readonly Column[]): Table {
  const row = (label: string, countOf: (column: Column) => number): Cell[] => [
    label,
    ...columns.map((column) => (countOf(column) > 0 ? { count: countOf(column) } : null)),
  ];
  const hasDeepLayer = columns.some(({ deepNodes }) => deepNodes > 0);
  return {
    header: ['Count', ...columns.map((column) => heading(column, columns))],
    rows: [
      row('Documents', ({ documents }) => documents),
      row('Sentences', ({ sentences }) => sentences),
      row('Tokens', ({ words }) => words),
      row('Empty nodes', ({ emptyNodes }) => emptyNodes),
      ...(hasDeepLayer ? [row('Tecto. nodes', ({ deepNodes }) => deepNodes)] : []),
      row('Entities', ({ entities }) => entities),
      row('Singletons', ({ singletons }) => singletons),
      row('Anaphors', ({ anaphors }) => anaphors),
      row('Mentions (total)', ({ mentions }) => mentions),
      ...MENTION_TYPES.map((type) => row(TYPE_LABELS[type], ({ types }) => types[type])),
    ],
  };
}

function heading({ file, language }: Column, columns: readonly Column[]): string {
  return `${shortNames(columns.map((column) => column.file))(file)}${language ? ` (${language})` : ''}`;
}
