import { SILENT } from '../../support/reporter.ts';
import { Faults } from '../syntax/faults.ts';
import { readRows } from '../syntax/spreadsheet.ts';

/** A row of a table that says which documents translate each other. */
export interface MappedIds {
  source: string;
  target: string;
}

/** Rows with fewer than two ids, such as a title or a document without a translation, pair nothing. */
export async function readDocumentMap(file: string): Promise<MappedIds[]> {
  const faults = new Faults(file, SILENT);
  const rows: MappedIds[] = [];
  for await (const { cells } of readRows(faults)) {
    const [source, target] = cells.length === 1 ? cells[0].split(/\s+/) : cells;
    if (source && target) rows.push({ source, target });
  }
  if (rows.length > 0) return rows;
  throw faults.error(
    1,
    'no row has two document ids',
    "write a source's id, a tab and its translation's id on each line",
  );
}
