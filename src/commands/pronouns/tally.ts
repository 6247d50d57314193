import { isDeepStrictEqual } from 'node:util';
import { contradict, hasAnswers, isFinished, withJudges } from '../../pronouns/manual/judges.ts';
import { type JudgedPronoun, readSheet, type Sheet } from '../../pronouns/manual/sheet-reader.ts';
import { judgeAgreement, sumsByType, type TallyResult } from '../../pronouns/manual/tally.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import { signature } from '../../support/package.ts';
import { counted, type Reporter, SILENT } from '../../support/reporter.ts';

export interface TallyOptions {
  reporter?: Reporter;
}

/** Sums filled-in sheets, from `pronouns sample` or the review page, into Guillou's Table 3 and her other judgements. */
export async function pronounsTally(
  files: readonly string[],
  { reporter = SILENT }: TallyOptions = {},
): Promise<TallyResult> {
  const sheets: Sheet[] = [];
  for (const file of files) sheets.push(await readSheet(file, reporter));
  for (const sheet of sheets) warnIfUnfinished(sheet, reporter);
  const answered = withJudges(sheets, reporter).filter(hasAnswers);
  const first = answered.at(0);
  const byJudgeAndId = new Map<string, JudgedPronoun>();
  for (const row of answered) {
    checkSystems(row, answered[0]);
    const key = JSON.stringify([row.judge.toLowerCase(), row.id]);
    const earlier = byJudgeAndId.get(key);
    checkRepetition(row, earlier);
    byJudgeAndId.set(key, { ...row, answers: { ...earlier?.answers, ...row.answers } });
  }
  const rows = [...byJudgeAndId.values()];
  const judges = [...new Map(rows.map(({ judge }) => [judge.toLowerCase(), judge])).values()];
  return {
    systems: { a: first?.systems[0] || 'A', b: first?.systems[1] || 'B' },
    judges,
    differences: sumsByType(rows.filter(({ sample }) => sample === 'difference')),
    matches: sumsByType(rows.filter(({ sample }) => sample === 'match')),
    agreement: judges.length > 1 ? judgeAgreement(rows) : undefined,
    signature: signature({ judges: judges.length }),
  };
}

function warnIfUnfinished({ file, rows }: Sheet, reporter: Reporter): void {
  const [answered, finished] = [hasAnswers, isFinished].map((test) => rows.filter(test).length);
  if (finished === rows.length && finished > 0) return;
  const open = answered > finished ? `, and ${answered - finished} of those only some` : '';
  const count = `${answered} of ${counted(rows.length, 'row')} have answers${open}`;
  reporter.warn(located({ file }, `the sheet is unfinished: ${count}; each figure counts the answers that were given`));
}

function checkSystems(row: JudgedPronoun, first: JudgedPronoun): void {
  if (isDeepStrictEqual(row.systems, first.systems)) return;
  const cause = `the row compares ${row.systems.join(' with ')}, but ${first.file}:${first.line} ${first.systems.join(' with ')}`;
  const hint = 'tally one pair of systems at a time; if they are the same, give them the same names in the same order';
  throw new AntecedeError('MISMATCH', cause, { file: row.file, line: row.line, hint });
}

/** The same answers twice, as in a sheet that was exported again with more of them, count once. */
function checkRepetition(row: JudgedPronoun, earlier: JudgedPronoun | undefined): void {
  if (!earlier || !contradict(row, earlier)) return;
  throw new AntecedeError('MISMATCH', `${row.judge} judged ${row.id} otherwise in ${earlier.file}:${earlier.line}`, {
    file: row.file,
    line: row.line,
    hint: "give only a judge's latest sheet, or give each judge a name of their own",
  });
}
