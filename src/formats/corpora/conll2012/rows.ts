import type { Faults } from '../../syntax/faults.ts';

/** One word's line. Tag, parse and speaker are in OntoNotes' layout only. */
export interface Row {
  line: number;
  form: string;
  tag?: string;
  parse?: string;
  speaker?: string;
  coreference: string;
  /** The number of a column that seems to hold coreference, though it is not the last. */
  strayColumn?: number;
}

const ONTONOTES = { form: 3, tag: 4, parse: 5, speaker: 9 };
const NUMBERED_BRACKET = /^\(\d+[)|]?/;

export function splitColumns(text: string): string[] {
  return text.trim().split(text.includes('\t') ? / *\t */ : /\s+/);
}

/** The column of the word, from a document's first row: it follows the name, the part and the word's number. */
export function formColumn(columns: readonly string[]): number {
  if (columns.length > ONTONOTES.form && /^\d+$/.test(columns[1]) && /^[01]$/.test(columns[2])) return ONTONOTES.form;
  if (/^[01](-\d+)?$/.test(columns[0]) && columns.length > 1) return 1;
  return columns.length > 3 && /^[01]$/.test(columns[1]) ? 2 : 0;
}

export function parseRow(columns: readonly string[], form: number, line: number, faults: Faults): Row {
  if (columns[form] === '') faults.warn(line, 'the word is empty, so it is read as "_"');
  if (columns[form] === undefined) {
    const cause = `the line has no word in column ${form + 1}, where the document's first line has it`;
    throw faults.error(line, cause, 'give every line the same columns; if this is the last one, the file is truncated');
  }
  const last = columns.length - 1;
  const cell = (column: number): string | undefined =>
    form === ONTONOTES.form && column < last && !/^[-_]?$/.test(columns[column]) ? columns[column] : undefined;
  const stray = columns.findIndex((text, column) => column > form && column < last && NUMBERED_BRACKET.test(text));
  return {
    line,
    form: columns[form] || '_',
    tag: cell(ONTONOTES.tag),
    parse: cell(ONTONOTES.parse),
    speaker: cell(ONTONOTES.speaker),
    coreference: last > form && !/^[-_*]$/.test(columns[last]) ? columns[last] : '',
    strayColumn: stray < 0 ? undefined : stray + 1,
  };
}
