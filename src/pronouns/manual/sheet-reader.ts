import { Faults } from '../../formats/syntax/faults.ts';
import { type Row, readRows } from '../../formats/syntax/spreadsheet.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import type { PronounType } from '../results/items.ts';
import { JUDGE_ID, NOT_ASKED, QUESTIONS, type Question, SHEET_VERSION } from './sheet.ts';

/** One judge's answers about one pronoun. */
export interface JudgedPronoun {
  id: string;
  /** Empty where the row names none. */
  judge: string;
  type: PronounType;
  sample: 'difference' | 'match';
  systems: [string, string];
  /** In the spelling that `SheetRow` names. */
  answers: Partial<Record<Question, string>>;
  hasAnnotation: boolean;
  file: string;
  line: number;
}

export interface Sheet {
  file: string;
  /** The same in all that one judge exports from a browser. */
  judgeId?: string;
  rows: JudgedPronoun[];
}

const REQUIRED = ['id', ...QUESTIONS, 'sample', 'type'];
const TITLE = /^antecede-judgements (\d+)$/i;
const NO_ANSWER = /^(?:|-|–|—|n\/a|na|\?)$/;
const YES_OR_NO = {
  yes: /^(?:yes|y|true|1|ano|ja|oui|wahr|vrai|pravda)$/,
  no: /^(?:no|n|false|0|ne|nein|non|falsch|faux|nepravda)$/,
};
const PREFERENCES = { a: /^a$/, b: /^b$/, equal: /^(?:equal|same|tie|'?=)$/ };
const FRESH_SHEET = 'start from a sheet that `antecede pronouns sample` or the review page wrote';

export async function readSheet(file: string, reporter: Reporter): Promise<Sheet> {
  const faults = new Faults(file, reporter);
  const rows: JudgedPronoun[] = [];
  const judgeIds = new Set<string>();
  let columns: string[] | undefined;
  for await (const row of readRows(faults)) {
    checkVersion(row, file);
    const names = row.cells.map((cell) => cell.toLowerCase().replace(/[\s-]+/g, '_'));
    if (names.includes('id') && QUESTIONS.some((question) => names.includes(question))) {
      const missing = REQUIRED.find((name) => !names.includes(name));
      if (missing) throw faults.error(row.line, `the header lacks the column "${missing}"`, FRESH_SHEET);
      columns = names;
    } else if (TITLE.test(row.cells[0])) judgeIds.add(row.cells.find((cell) => cell.startsWith(JUDGE_ID)) ?? '');
    else if (columns) rows.push(judgedPronoun(row, columns, faults));
  }
  if (!columns) throw faults.error(1, `no row is a header with the columns ${REQUIRED.join(', ')}`, FRESH_SHEET);
  return { file, judgeId: judgeIds.size === 1 ? [...judgeIds][0] : undefined, rows };
}

function checkVersion({ cells, line }: Row, file: string): void {
  const version = Number(TITLE.exec(cells.find((cell) => cell !== '') ?? '')?.[1] ?? SHEET_VERSION);
  if (version === SHEET_VERSION) return;
  const cause = `the sheet has format version ${version}; this release reads ${SHEET_VERSION}`;
  throw new AntecedeError('UNSUPPORTED', cause, { file, line, hint: 'update Antecede' });
}

function judgedPronoun({ cells, line }: Row, columns: readonly string[], faults: Faults): JudgedPronoun {
  const cell = (name: string): string => cells[columns.indexOf(name)] ?? '';
  const oneOf = <T extends string>(name: string, values: readonly T[]): T => {
    const value = values.find((known) => known === cell(name).toLowerCase());
    if (value) return value;
    if (columns.indexOf(name) >= cells.length) throw faults.truncated(line, `the row ends before its "${name}"`);
    throw faults.error(
      line,
      `"${name}" is "${cell(name)}", not ${values.join(' or ')}`,
      'leave this column as it was written',
    );
  };
  const sample = oneOf('sample', ['difference', 'match'] as const);
  const type = oneOf('type', ['personal', 'possessive', 'reflexive'] as const);
  if (cell('id') === '') throw faults.error(line, 'the row has no id', 'leave this column as it was written');
  const answers: JudgedPronoun['answers'] = {};
  for (const question of QUESTIONS) {
    const typed = cell(question).toLowerCase();
    if (NO_ANSWER.test(typed)) continue;
    const spellings = Object.entries(question === 'better' ? PREFERENCES : YES_OR_NO);
    answers[question] = spellings.find(([, pattern]) => pattern.test(typed))?.[0];
    if (answers[question]) continue;
    const hint = `write ${spellings.map(([answer]) => answer).join(' or ')}, or leave the cell empty`;
    throw faults.error(line, `"${cell(question)}" is no answer to "${question}"`, hint);
  }
  const systems: [string, string] = [cell('system_a'), cell('system_b')];
  return {
    id: cell('id').toLowerCase(),
    judge: cell('judge'),
    type,
    sample,
    systems,
    answers,
    hasAnnotation: cell('annotation_correct').toLowerCase() !== NOT_ASKED,
    file: faults.file,
    line,
  };
}
