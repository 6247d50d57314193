import { CASES, paradigmCells } from '../../languages/morphology/inflection.ts';
import type { Lexicon } from '../../languages/morphology/lexicon.ts';
import type { Faults } from '../syntax/faults.ts';
import { type Row, readRows } from '../syntax/spreadsheet.ts';

const LAYOUTS = 'a table needs a header with "form" and "gender", or the columns singular, plural and gender';
const ABSENT = /^[-–—_]?$/;
const GENDER = /^(?:m|masc|masculine|f|fem|feminine|n|neut|neuter)$/i;
const COLUMN_SYNONYMS = new Map([
  ['word', 'form'],
  ['cases', 'case'],
  ['pos', 'upos'],
]);
const MOST_TITLE_ROWS = 20;
const NOUN_TAGS = ['', 'noun', 'propn', 'n'];

/** Reads a table of nouns. It lists readings without saying how frequent they are. */
export async function readNounTable(lexicon: Lexicon, faults: Faults): Promise<void> {
  let columns: readonly string[] | undefined;
  const skipped: Row[] = [];
  for await (const row of readRows(faults)) {
    const header = headerOf(row.cells);
    columns = header ?? columns ?? headerlessLayout(row.cells);
    if (header) skipped.length = 0;
    else if (columns) addRow(lexicon, columns, row, faults);
    else if (skipped.push(row) > MOST_TITLE_ROWS) break;
  }
  if (!columns) throw faults.error(skipped[0]?.line ?? 1, 'this is not a table of nouns with their genders', LAYOUTS);
  for (const { line } of skipped) faults.warn(line, 'skipped a row that states no gender');
}

function headerOf(cells: readonly string[]): string[] | undefined {
  const names = cells.map((cell) => COLUMN_SYNONYMS.get(cell.toLowerCase()) ?? cell.toLowerCase());
  return names.includes('gender') && (names.includes('form') || names.includes('singular')) ? names : undefined;
}

function headerlessLayout(cells: readonly string[]): string[] | undefined {
  const width = cells.findLastIndex((cell) => cell !== '') + 1;
  if (!GENDER.test(cells[width - 1])) return undefined;
  if (width === 2) return ['singular', 'gender'];
  return width === 3 ? ['singular', 'plural', 'gender'] : undefined;
}

function addRow(lexicon: Lexicon, columns: readonly string[], { cells, line }: Row, faults: Faults): void {
  const value = (column: string): string => {
    const cell = cells[columns.indexOf(column)] ?? '';
    return ABSENT.test(cell) ? '' : cell.toLowerCase().replace(/\s+/g, ' ');
  };
  if (!NOUN_TAGS.includes(value('upos'))) return;
  const label = (column: string): string => value(column).replace(/\.$/, '');
  const cases = value('case').split(/[\s,;]+/);
  const fault = faultIn(label('gender'), label('number'), cases);
  if (fault) {
    faults.warn(line, `skipped a row: ${fault}`);
    return;
  }
  const letter = value('gender')[0].toUpperCase();
  const gender = letter === 'M' && value('animacy').startsWith('in') ? 'I' : letter;
  const number = { s: 'sg', p: 'pl' }[value('number').charAt(0)] ?? '*';
  const caseNames = CASES.filter((name) => cases.some((stated) => stated.startsWith(name))).join(',');
  for (const [column, numbers] of Object.entries({ form: number, singular: 'sg', plural: 'pl' })) {
    if (value(column)) lexicon.add(value(column), paradigmCells(`${gender}.${numbers}.${caseNames}`), 0);
  }
}

function faultIn(gender: string, number: string, cases: readonly string[]): string | undefined {
  if (!GENDER.test(gender)) return `the gender "${gender}" is not m, f or n`;
  if (!/^(?:s|sg|sing|singular|p|pl|plur|plural|)$/.test(number)) return `the number "${number}" is not Sing or Plur`;
  const unknown = cases.find((stated) => stated !== '' && !CASES.some((name) => stated.startsWith(name)));
  return unknown && `the case "${unknown}" is not one of ${CASES.join(', ')}`;
}
