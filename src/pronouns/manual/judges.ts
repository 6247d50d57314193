import { located } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import { QUESTIONS } from './sheet.ts';
import type { JudgedPronoun, Sheet } from './sheet-reader.ts';

const NAME_THEM = 'put names in the column "judge"';

/** Whether two rows give different answers to one question. An open question contradicts nothing. */
export function contradict({ answers: a }: JudgedPronoun, { answers: b }: JudgedPronoun): boolean {
  return QUESTIONS.some((question) => a[question] && b[question] && a[question] !== b[question]);
}

/**
 * The sheets' rows, each with a judge. A row without one belongs to its sheet's one named judge, or else to whoever
 * exported a sheet with the same judge id. Failing that, the judge is called after their first file.
 */
export function withJudges(sheets: readonly Sheet[], reporter: Reporter): JudgedPronoun[] {
  const byId = new Map<string, string>();
  for (const sheet of sheets) {
    const name = onlyName(sheet);
    if (sheet.judgeId && name) byId.set(sheet.judgeId, name);
  }
  const unknown: Sheet[] = [];
  const judgeOf = (sheet: Sheet): string => {
    const { file, judgeId } = sheet;
    if (!judgeId) return guessedJudge(sheet, unknown, reporter);
    if (!byId.has(judgeId)) byId.set(judgeId, file);
    return byId.get(judgeId) as string;
  };
  return sheets.flatMap((given) => {
    const sheet = underLastName(given, sheets);
    const usual = onlyName(sheet) ?? (sheet.rows.every(({ judge }) => judge) ? '' : judgeOf(sheet));
    return sheet.rows.map((row) => ({ ...row, judge: row.judge || usual }));
  });
}

/** A judge may have corrected their name between two exports. A copy that someone else filled in has other answers. */
function underLastName(sheet: Sheet, sheets: readonly Sheet[]): Sheet {
  const own = new Map(sheet.rows.map((row) => [row.id, row]));
  const isOwn = (other: Sheet): boolean =>
    other.judgeId === sheet.judgeId && !other.rows.some((row) => contradict(row, own.get(row.id) ?? row));
  const judge = sheet.judgeId && onlyName(sheet) && sheets.filter(isOwn).map(onlyName).findLast(Boolean);
  return judge ? { ...sheet, rows: sheet.rows.map((row) => ({ ...row, judge })) } : sheet;
}

function onlyName({ rows }: Sheet): string | undefined {
  const names = new Set(rows.map(({ judge }) => judge).filter((judge) => judge !== ''));
  return names.size === 1 ? [...names][0] : undefined;
}

/** Without a name or an id, only the answers tell a second copy from a second judge. Adds a new judge to `known`. */
function guessedJudge(sheet: Sheet, known: Sheet[], reporter: Reporter): string {
  const { file } = sheet;
  const own = new Map(sheet.rows.filter(hasAnswers).map((row) => [row.id, row]));
  const overlapping = known.filter(({ rows }) => rows.some((row) => hasAnswers(row) && own.has(row.id)));
  const same = overlapping.find(({ rows }) => !rows.some((row) => contradict(row, own.get(row.id) ?? row)));
  if (same) {
    const guess = `no judge is named, and no answer differs from ${same.file}, so both count as one judge's`;
    reporter.warn(located({ file }, `${guess}; if there are two, ${NAME_THEM}`));
    return same.file;
  }
  if (overlapping.length > 0) {
    const guess = `no judge is named, and answers differ from ${overlapping[0].file}, so this counts as another judge's`;
    reporter.warn(located({ file }, `${guess}; if there is one, give only the latest sheet, or else ${NAME_THEM}`));
  }
  known.push(sheet);
  return file;
}

export function hasAnswers({ answers }: JudgedPronoun): boolean {
  return Object.keys(answers).length > 0;
}

/** Two translations that are alike need no preference, and a correct one no word on being understood. */
export function isFinished({ answers, sample, hasAnnotation }: JudgedPronoun): boolean {
  const isJudged = (system: 'a' | 'b'): boolean =>
    answers[`correct_${system}`] === 'yes' ||
    Boolean(answers[`correct_${system}`] && answers[`understandable_${system}`]);
  return (
    isJudged('a') &&
    isJudged('b') &&
    Boolean((answers.annotation_correct || !hasAnnotation) && (answers.better || sample === 'match'))
  );
}
