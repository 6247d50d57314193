import { Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { readLines, readTextChunks } from '../../support/input.ts';
import type { Faults } from './faults.ts';

export interface Row {
  /** Without the spaces around them. */
  cells: string[];
  /** Where the row ends in its file, from 1. */
  line: number;
}

const DELIMITERS = ['\t', ';', ','];
const SAMPLED_LINES = 20;

/** The first of tab, semicolon and comma that most of the opening lines have. */
async function delimiterOf(file: string): Promise<string> {
  const sample: string[] = [];
  for await (const line of readLines(file)) {
    if (line.trim() !== '') sample.push(line);
    if (sample.length === SAMPLED_LINES) break;
  }
  const share = (delimiter: string): number => sample.filter((line) => line.includes(delimiter)).length / sample.length;
  return DELIMITERS.find((delimiter) => share(delimiter) >= 0.5) ?? DELIMITERS.find(share) ?? '\t';
}

/** The rows of a TSV or CSV file as spreadsheets save it, without the empty ones. */
export async function* readRows(faults: Faults): AsyncGenerator<Row> {
  const delimiter = await delimiterOf(faults.file);
  const parser = parse({ delimiter, info: true, relax_column_count: true, relax_quotes: true });
  try {
    for await (const { record, info } of Readable.from(readTextChunks(faults.file)).compose(parser)) {
      const cells = (record as string[]).map((cell) => cell.trim());
      if (cells.some((cell) => cell !== '')) yield { cells, line: info.lines };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw faults.error(Number(error.lines), error.message, 'close the quotation mark, or save the table again');
  }
}
