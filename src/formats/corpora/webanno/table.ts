import { readSmallText } from '../../../support/input.ts';
import { counted } from '../../../support/reporter.ts';
import type { Faults } from '../../syntax/faults.ts';
import type { Fragment } from '../annotation/character-offsets.ts';

export interface Layer {
  kind: 'SP' | 'CH' | 'RL';
  /** With its package, such as `webanno.custom.Referent`. */
  name: string;
  /** A column each. A layer without features has one with no name. */
  features: string[];
  /** Where its columns start among a row's cells. */
  column: number;
  line: number;
}

/** A token or, if its id has a dot, a part of one. */
export interface Row {
  id: string;
  /** In UTF-16 units. */
  fragment: Fragment;
  form: string;
  cells: string[];
  line: number;
}

export interface TableSentence {
  id?: string;
  /** Its `#Text` lines. */
  text: string;
  rows: Row[];
}

export interface Table {
  layers: Layer[];
  sentences: TableSentence[];
}

const FORMAT = /^#FORMAT=WebAnno TSV (\d+)/;
const LAYER = /^#T_(SP|CH|RL)=([^|]+)\|?(.*)$/;
const ROW = /^(\d+)-\d+(?:\.\d+)?\t(\d+)-(\d+)(?:\t|$)/;
const ESCAPED_SPACES: Readonly<Record<string, string>> = { t: '\t', n: '\n', r: '\r', f: '\f', b: '\b' };

export function unescaped(value: string): string {
  return value.replace(/\\(.)/g, (_, sign: string) => ESCAPED_SPACES[sign] ?? sign);
}

/** The layers that a WebAnno TSV 3 file declares, and its rows by sentence. None for an empty file. */
export async function readTable(faults: Faults): Promise<Table | undefined> {
  // The offsets count accents as the file has them.
  const lines = (await readSmallText(faults.file, { verbatim: true })).split('\n').map((line) => line.trimEnd());
  const first = lines.findIndex((line) => line !== '');
  if (first < 0) return undefined;
  if (FORMAT.exec(lines[first])?.[1] !== '3') {
    const hint = 'export the document as WebAnno TSV v3.3, or name the format that it is in';
    throw faults.error(first + 1, 'the file does not start with "#FORMAT=WebAnno TSV 3"', hint);
  }
  const table: Table = { layers: [], sentences: [] };
  let open: TableSentence = { text: '', rows: [] };
  let columns = 0;
  for (const [position, text] of lines.entries()) {
    const line = position + 1;
    const [, kind, name, features] = LAYER.exec(text) ?? [];
    if (open.rows.length > 0 && (text === '' || text.startsWith('#'))) open = { text: '', rows: [] };
    if (position > first && FORMAT.test(text.replace(/^\uFEFF/, ''))) {
      throw faults.error(line, 'a second document starts here', 'keep each in its own file, and name their folder');
    } else if (kind && table.sentences.length === 0) {
      table.layers.push({ kind: kind as Layer['kind'], name, features: features.split('|'), column: columns, line });
      columns += features.split('|').length;
    } else if (text.startsWith('#Text=')) open.text += `${unescaped(text.slice('#Text='.length))}\n`;
    else if (text.startsWith('#Sentence.id=')) open.id = unescaped(text.slice('#Sentence.id='.length));
    else if (text !== '' && !text.startsWith('#')) {
      if (open.rows.push(parseRow(text, columns, line, faults)) === 1) table.sentences.push(open);
    }
  }
  checkEnd(table, open, lines.findLastIndex(Boolean) + 1, faults);
  return table;
}

function parseRow(text: string, columns: number, line: number, faults: Faults): Row {
  const match = ROW.exec(text);
  if (!match) {
    const hint = 'start each row like "1-2<tab>4-9<tab>sings"; a spreadsheet turns such numbers into dates';
    throw faults.error(line, 'the line is no token with its number and offsets', hint);
  }
  const [id, , written = '', ...cells] = text.split('\t');
  if (cells.length !== columns) {
    const cause = `the row has ${counted(cells.length, 'column')} of annotation, and the header declares ${columns}`;
    throw faults.error(
      line,
      cause,
      'write _ in a column without a value; if this is the last line, the file is truncated',
    );
  }
  const fragment: Fragment = [Number(match[2]), Number(match[3])];
  // Older releases escape the word as they do values, and newer ones do not.
  const form = written.length === fragment[1] - fragment[0] ? written : written.replace(/\\([\\[\]|_;*-])/g, '$1');
  return { id, fragment, form, cells, line };
}

function checkEnd({ sentences }: Table, open: TableSentence, line: number, faults: Faults): void {
  const { text, rows } = open.text ? open : (sentences.at(-1) ?? open);
  const words = rows.filter(({ id }) => !id.includes('.')).map(({ form }) => form);
  const [stated, spelled] = [text, words.join('')].map((letters) => letters.replace(/\s/g, ''));
  if (stated.length > spelled.length && stated.startsWith(spelled)) {
    throw faults.truncated(line, 'the file ends in the middle of a sentence');
  }
}
