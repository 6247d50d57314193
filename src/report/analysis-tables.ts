import { MENTION_TYPES } from '../languages/mention-type.ts';
import type { LengthBand } from '../project/analysis/counts.ts';
import type { AnalysisFigures, AnalysisRow } from '../project/analysis/figures.ts';
import type { ListedError } from '../project/analysis/listing.ts';
import type { PrecisionRecall } from '../score/tally.ts';
import type { Cell, Table } from './table.ts';
import { TYPE_LABELS } from './type-labels.ts';

export interface DirectionFigures extends Omit<AnalysisFigures, 'lengths'> {
  /** Such as `en→cs`. */
  direction: string;
  lengths?: AnalysisFigures['lengths'];
  errors?: ListedError[];
}

/** Columns that stand together, once for each direction. */
interface Columns {
  header: string[];
  cells(row: AnalysisRow): Cell[];
}

interface Rows {
  heading: string;
  labels: string[];
  of(direction: DirectionFigures): AnalysisRow[];
}

const scores = ({ precision, recall, f1 }: PrecisionRecall): Cell[] => [precision, recall, f1];
const counts = (...values: number[]): Cell[] => values.map((count) => ({ count }));
const dashes = (count: number): Cell[] => new Array<Cell>(count).fill(null);

const ANAPHORA: Columns = {
  header: ['Mentions', 'P', 'R', 'F'],
  cells: ({ mentions, links, anaphora }) => [
    ...(mentions > 0 ? counts(mentions) : dashes(1)),
    ...(mentions > 0 && links.gold + links.projected > 0 ? scores(anaphora) : dashes(3)),
  ],
};

const INTERVAL: Columns = {
  header: ['95% from', '95% to'],
  cells: ({ intervals, links }) =>
    intervals && links.gold + links.projected > 0 ? [intervals.anaphora.low, intervals.anaphora.high] : dashes(2),
};

const FACTORS: Columns[] = [
  { header: ['Aligned'], cells: ({ mentions, aligned }) => (mentions > 0 ? [aligned] : dashes(1)) },
  {
    header: ['Match P', 'Match R'],
    cells: ({ mentions, matching, aligned, projected }) =>
      mentions > 0 && aligned + projected > 0 ? [matching.precision, matching.recall] : dashes(2),
  },
  {
    header: ['Select P', 'Select R', 'Select F'],
    cells: ({ links, errors, selection }) =>
      links.correct + errors.missing.selection + errors.wrong.selection > 0 ? scores(selection) : dashes(3),
  },
];

const ERRORS: Columns = {
  header: ['Missing: align', 'match', 'select', 'Wrong: match', 'select'],
  cells: ({ mentions, projected, errors: { missing, wrong } }) =>
    mentions + projected > 0
      ? counts(missing.alignment, missing.matching, missing.selection, wrong.matching, wrong.selection)
      : dashes(5),
};

const BY_TYPE: Rows = {
  heading: 'Mention type',
  labels: [...MENTION_TYPES.map((type) => TYPE_LABELS[type]), 'Total'],
  of: ({ types, total }) => [...MENTION_TYPES.map((type) => types[type]), total],
};

function byLength(bands: Record<LengthBand, AnalysisRow>): Rows {
  return {
    heading: 'Mention length',
    labels: [...Object.keys(bands), 'Total'],
    of: ({ lengths, total }) => [...Object.values(lengths ?? {}), total],
  };
}

/** The paper's Tables 2 and 3 and the errors by factor, with the directions side by side. */
export function analysisTables(directions: readonly DirectionFigures[]): Table[] {
  const [{ lengths, total }] = directions;
  const anaphora = total.intervals ? joined(ANAPHORA, INTERVAL) : ANAPHORA;
  const tables = (lengths ? [BY_TYPE, byLength(lengths)] : [BY_TYPE]).flatMap((rows) => [
    table('Anaphora score', rows, [anaphora], directions),
    table('Alignment, mention matching and antecedent selection', rows, FACTORS, directions),
    table('Missing and wrong links by factor', rows, [ERRORS], directions),
  ]);
  return [...tables, ...directions.flatMap(errorTables)];
}

function joined(first: Columns, second: Columns): Columns {
  return { header: [...first.header, ...second.header], cells: (row) => [...first.cells(row), ...second.cells(row)] };
}

function table(title: string, rows: Rows, groups: Columns[], directions: readonly DirectionFigures[]): Table {
  const blocks = groups.flatMap((columns) => directions.map((direction) => ({ columns, direction })));
  const header = blocks.flatMap(
    ({
      columns: {
        header: [first, ...rest],
      },
      direction,
    }) => [directions.length > 1 ? `${direction.direction} ${first}` : first, ...rest],
  );
  return {
    title: `${title}, ${directions.map(({ direction }) => direction).join(' and ')}`,
    header: [rows.heading, ...header],
    rows: rows.labels.map((label, index) => [
      label,
      ...blocks.flatMap(({ columns, direction }) => columns.cells(rows.of(direction)[index])),
    ]),
  };
}

function errorTables({ direction, errors }: DirectionFigures): Table[] {
  if (!errors) return [];
  const header = ['Sentence', 'Node', 'Link', 'Factor', 'Type', 'Anaphor', 'Antecedent', 'Target', 'Source'];
  const rows = errors.map(({ sentence, node, kind, factor, type, anaphor, antecedents, target, source }) => [
    ...[sentence, node, kind, factor, type],
    ...[anaphor, antecedents.join(' + '), target, source],
  ]);
  return [{ title: `Errors, ${direction}`, header, rows }];
}
