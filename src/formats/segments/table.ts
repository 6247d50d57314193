import { overlongLine } from '../../support/input.ts';
import { LIMITS } from '../../support/limits.ts';
import { counted } from '../../support/reporter.ts';
import type { Faults } from '../syntax/faults.ts';
import { type Row, unitsOfRows } from './fields.ts';
import type { UnitReader } from './model.ts';
import { type Piece, piecesOf, type Raw, sliceOf, textOf } from './pieces.ts';
import { type RawLine, readRawLines } from './raw-lines.ts';
import { fieldKind, findHeader, type Header, isTextKind, MOST_TITLE_LINES } from './signs.ts';

/** Tab-separated text, and the CSV that spreadsheets save. */
export const table: UnitReader = {
  escape: (word) => word,
  async *units(faults) {
    const layout = await layoutOf(faults);
    const isQuoted = layout.delimiter !== '\t' || (await usesQuoting(faults.file, layout));
    yield* unitsOfRows(readRows(faults, layout, isQuoted), faults);
  },
};

/** The header's line is -1 where there is none. */
type Layout = Pick<Header, 'line' | 'delimiter'>;

async function layoutOf(faults: Faults): Promise<Layout> {
  const lines: string[] = [];
  for await (const { text } of readRawLines(faults.file)) if (lines.push(text) === MOST_TITLE_LINES) break;
  const isCsv = /\.csv(\.gz)?$/i.test(faults.file) && !lines.some((line) => line.includes('\t'));
  const header = findHeader(lines);
  if (!header && /^\w+$/.test(lines[0] ?? '') && isTextKind(fieldKind(lines[0])))
    return { line: 0, delimiter: isCsv ? ',' : '\t' };
  const hint = 'start the table with a row of names, such as "source" and "target"';
  if (header?.isDoubtful)
    throw faults.error(header.line + 1, `the row may be names or text: ${header.names.join(', ')}`, hint);
  if (!header && isCsv) throw faults.error(1, 'no row names the columns', hint);
  const title = lines.slice(0, header?.line ?? 0).findIndex((line) => /[^\s,;"]/.test(line));
  if (header && title >= 0) faults.warn(title + 1, `passed over a title: the header is in line ${header.line + 1}`);
  return header ?? { line: -1, delimiter: '\t' };
}

/** Whether a line ends inside a quoted cell. A quotation mark opens one only at its start. */
function endsInQuotes(text: string, delimiter: string): boolean {
  const cells = text.matchAll(new RegExp(`(?:^|${delimiter}) *"[^"]*(?:""[^"]*)*("?)`, 'g'));
  return Array.from(cells).at(-1)?.[1] === '';
}

/**
 * Scripts write a quotation mark into TSV as it is; spreadsheets and pandas quote the cell, and double the mark. The
 * second is believed only if something shows it, and no lone mark inside a cell belies it.
 */
async function usesQuoting(file: string, header: Layout): Promise<boolean> {
  let [isShown, columns] = [false, 0];
  for await (const { text, line } of readRawLines(file)) {
    if (line <= header.line || text === '') continue;
    if (/[^\t"]"[^\t"]/.test(text)) return false;
    const cells = text.split('\t');
    columns ||= cells.length;
    isShown ||= text.includes('""') || (cells.length !== columns && cells.some((cell) => endsInQuotes(cell, '\t')));
    isShown ||= line === header.line + 1 && text.startsWith('"');
  }
  return isShown;
}

async function* readRows(faults: Faults, header: Layout, isQuoted: boolean): AsyncGenerator<Row> {
  let names: string[] | undefined;
  let headerText: string | undefined;
  const passed: Row[] = [];
  for await (const record of readRecords(faults, header, isQuoted)) {
    const cells = cellsOf(record, header.delimiter, isQuoted);
    const filled = cells.findLastIndex((cell) => cell.some(({ text }) => text.trim() !== '')) + 1;
    // Language models put a table between fences.
    if (filled === 0 || record.text.trim() === '```') continue;
    if (!names && header.line >= 0) {
      [names, headerText] = [headerNames(cells, faults, record.line), record.text];
      continue;
    }
    names ??= cells.map((_, at) => `column${at + 1}`);
    if (filled > names.length) {
      const cause = `the row has ${counted(filled, 'cell')}, but the first has ${names.length}`;
      throw faults.error(record.line, cause, 'take the separator out of the text, or put the cell in quotation marks');
    }
    const row: Row = { line: record.line, values: new Map(names.map((name, at) => [name, () => cells[at] ?? []])) };
    if (record.text === headerText) {
      faults.warn(record.line, 'passed over a repeated header');
      passed.push(row);
    } else yield { ...row, passed: passed.splice(0) };
  }
}

function headerNames(cells: readonly Piece[][], faults: Faults, line: number): string[] {
  const names = cells.map((cell, at) => textOf(cell).trim() || `column${at + 1}`);
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated === undefined) return names;
  throw faults.error(line, `two columns are called "${repeated}"`, 'give each column its own name');
}

/** Lines, joined where a quoted cell runs over them. */
async function* readRecords(faults: Faults, header: Layout, isQuoted: boolean): AsyncGenerator<RawLine> {
  let open: RawLine | undefined;
  for await (const raw of readRawLines(faults.file)) {
    if (raw.line <= header.line) continue;
    const record = open
      ? { ...open, text: open.text + '\n'.repeat(raw.start - open.start - open.text.length) + raw.text }
      : raw;
    if (record.text.length > LIMITS.lineBytes) throw overlongLine({ file: faults.file, line: record.line });
    open = isQuoted && endsInQuotes(open ? `"${raw.text}` : raw.text, header.delimiter) ? record : undefined;
    if (!open) yield record;
  }
  if (open)
    throw faults.error(open.line, 'a quotation mark is not closed', 'close it, or double it if it is part of the text');
}

function cellsOf(record: Raw, delimiter: string, isQuoted: boolean): Piece[][] {
  const quoted = isQuoted ? `( *")[^"]*(?:""[^"]*)*" *(?=${delimiter}|$)|` : '';
  const cells = record.text.matchAll(new RegExp(`(?<=^|${delimiter})(?:${quoted}[^${delimiter}]*)`, 'g'));
  return Array.from(cells, ({ 0: text, 1: opening, index }) => {
    const start = record.start + index;
    if (!opening) return [{ text, start, end: start + text.length }];
    return piecesOf(sliceOf({ text, start }, opening.length, text.lastIndexOf('"')), /""/g, () => '"');
  });
}
