import type { VNode } from 'preact';
import { MENTION_TYPES, type MentionType } from '../../languages/mention-type.ts';
import type { AnalysisRow } from '../../project/analysis/figures.ts';
import { analysisTables } from '../../report/analysis-tables.ts';
import type { ReportHeader } from '../../report/html/projection-data.ts';
import type { Cell, Table } from '../../report/table.ts';
import { TYPE_LABELS } from '../../report/type-labels.ts';
import { BarChart } from '../common/bar-chart.tsx';
import { Button } from '../common/controls.tsx';
import { cellText, FigureTable } from '../common/figure-table.tsx';
import { type Filter, NO_FILTER } from './filter.ts';

type Examples = Partial<Filter>;

const UNALIGNED_MENTIONS: Examples = { unmatched: 'unaligned' };
const MISSED_MENTIONS: Examples = { unmatched: 'missed' };
const SPURIOUS_MENTIONS: Examples = { unmatched: 'spurious' };
const ANY: Examples = { link: 'any' };
const UNALIGNED: Examples = { link: 'missing', factor: 'alignment' };
const MISSED: Examples = { link: 'missing', factor: 'matching' };
const SPURIOUS: Examples = { link: 'wrong', factor: 'matching' };
const UNCHOSEN: Examples = { link: 'missing', factor: 'selection' };
const MISCHOSEN: Examples = { link: 'wrong', factor: 'selection' };
const SELECTION: Examples = { link: 'any', factor: 'selection' };

/** For each of `analysisTables`: its name, and the examples behind each column. */
const TABLES: readonly { title: string; columns: Examples[] }[] = [
  { title: 'Table 2. Anaphora score', columns: [{ status: 'gold' }, { link: 'wrong' }, { link: 'missing' }, ANY] },
  {
    title: 'Table 3. Alignment, mention matching and antecedent selection',
    columns: [UNALIGNED_MENTIONS, SPURIOUS_MENTIONS, MISSED_MENTIONS, MISCHOSEN, UNCHOSEN, SELECTION],
  },
  { title: 'Missing and wrong links by factor', columns: [UNALIGNED, MISSED, UNCHOSEN, SPURIOUS, MISCHOSEN] },
];

const CHARTS: readonly { title: string; examples: Examples; table: number; header: string }[] = [
  { title: 'Anaphora F (Table 2)', examples: ANY, table: 0, header: 'F' },
  { title: 'Aligned (Table 3)', examples: UNALIGNED_MENTIONS, table: 1, header: 'Aligned' },
  { title: 'Mention matching, recall (Table 3)', examples: MISSED_MENTIONS, table: 1, header: 'Match R' },
  { title: 'Antecedent selection F (Table 3)', examples: SELECTION, table: 1, header: 'Select F' },
];

interface Props {
  figures: NonNullable<ReportHeader['figures']>;
  signature: string;
  onExamples(filter: Filter): void;
}

/** Novák's tables. Each figure leads to the mentions that it counts, or to the mentions or links that lower it. */
export function Scores({ figures, signature, onExamples }: Props): VNode {
  const rowOf = (type: MentionType | ''): AnalysisRow => (type ? figures.types[type] : figures.total);
  const all = [...MENTION_TYPES, '' as const];
  const types = all.filter((type) => rowOf(type).mentions + rowOf(type).projected > 0);
  const tables = analysisTables([{ ...figures, direction: '' }]).map(
    (table, at): Table => ({
      ...table,
      title: TABLES[at].title,
      rows: types.map((type) => table.rows[all.indexOf(type)]),
    }),
  );
  const show = (row: number, examples: Examples): void => onExamples({ ...NO_FILTER, ...examples, type: types[row] });
  const cell = (table: number, value: Cell, row: number, column: number): VNode | string =>
    value === null ? (
      cellText(value)
    ) : (
      <Button class="figure" onClick={() => show(row, TABLES[table].columns[column] ?? ANY)}>
        {cellText(value)}
      </Button>
    );
  return (
    <main class="scores">
      <p class="lead">The run’s scores against the gold, in per cent. Select a bar or a figure to list its examples.</p>
      <div class="cards">
        {CHARTS.map(({ title, examples, table, header }) => {
          const values = tables[table].rows.map((row) => row[tables[table].header.indexOf(header)]);
          const bars = values.map((value, row) => ({
            label: types[row] ? TYPE_LABELS[types[row]] : 'Total',
            value: Number(value),
            shown: typeof value === 'number' ? value.toFixed(1) : cellText(value),
          }));
          return <BarChart key={title} title={title} bars={bars} most={100} onPick={(row) => show(row, examples)} />;
        })}
      </div>
      {tables.map((table, at) => (
        <FigureTable key={table.title} table={table} draw={cell.bind(undefined, at)} />
      ))}
      <p class="signature">{signature}</p>
    </main>
  );
}
