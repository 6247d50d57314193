import stringWidth from 'string-width';

export type TableFormat = 'table' | 'tsv' | 'markdown' | 'latex';

/** Whole counts are `{ count }`, other numbers get two decimals, and null prints as a dash. */
export type Cell = string | number | { count: number } | null;

export interface Table {
  title?: string;
  header: readonly string[];
  rows: readonly (readonly Cell[])[];
}

export function formatTable(table: Table, format: TableFormat = 'table'): string {
  return `${FORMATTERS[format](table).join('\n')}\n`;
}

function cellText(cell: Cell, quote: (text: string) => string): string {
  if (cell === null) return '-';
  if (typeof cell === 'string') return quote(cell.replace(/[\p{Cc}\u2028\u2029]/gu, ' '));
  return typeof cell === 'number' ? cell.toFixed(2) : `${cell.count}`;
}

function grid({ header, rows }: Table, quote: (text: string) => string): string[][] {
  return [header, ...rows].map((row) => row.map((cell) => cellText(cell, quote)));
}

function numericColumns({ header, rows }: Table): boolean[] {
  return header.map((_, column) => rows.some((row) => typeof row[column] !== 'string'));
}

/** A spreadsheet takes the quotation marks off a cell before it looks for a formula. A number or a lone sign is none. */
const FORMULA = /^[\s"]*(?:[=@]|[+-](?![\d.,]*%?\s*$))/;

/** A leading apostrophe keeps a spreadsheet from running the cell as a formula. */
export function spreadsheetText(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

const LATEX_NAMES: Record<string, string> = {
  '\\': 'textbackslash',
  '~': 'textasciitilde',
  '^': 'textasciicircum',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
};

function latexText(text: string): string {
  return text.replace(/[\\~^<>|&%$#_{}]/g, (sign) => (sign in LATEX_NAMES ? `\\${LATEX_NAMES[sign]}{}` : `\\${sign}`));
}

function markdownText(text: string): string {
  return text.replace(/[\\|*_`<>[\]&]/g, '\\$&');
}

const FORMATTERS: Record<TableFormat, (table: Table) => string[]> = {
  table(table) {
    const cells = grid(table, (text) => text);
    const numeric = numericColumns(table);
    const widths = numeric.map((_, column) => cells.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0));
    const pad = (text: string, column: number): string => {
      const padding = ' '.repeat(widths[column] - stringWidth(text));
      return numeric[column] ? padding + text : text + padding;
    };
    const [header, ...rows] = cells.map((row) => row.map(pad).join('  ').trimEnd());
    return [
      ...(table.title ? [table.title] : []),
      header,
      widths.map((width) => '-'.repeat(width)).join('  '),
      ...rows,
    ];
  },
  tsv: (table) => grid(table, spreadsheetText).map((row) => row.join('\t')),
  markdown(table) {
    const [header, ...rows] = grid(table, markdownText);
    const rule = numericColumns(table).map((numeric) => (numeric ? '---:' : '---'));
    const lines = [header, rule, ...rows].map((row) => `| ${row.join(' | ')} |`);
    return table.title ? [`**${markdownText(table.title)}**`, '', ...lines] : lines;
  },
  latex(table) {
    const [header, ...rows] = grid(table, latexText).map((row) => `${row.join(' & ')} \\\\`);
    const columns = numericColumns(table).map((numeric) => (numeric ? 'r' : 'l'));
    const body = [
      `\\begin{tabular}{${columns.join('')}}`,
      '\\hline',
      header,
      '\\hline',
      ...rows,
      '\\hline',
      '\\end{tabular}',
    ];
    return table.title ? [`% ${cellText(table.title, latexText)}`, ...body] : body;
  },
};
