import { isDeepStrictEqual } from 'node:util';
import { type JudgedPronoun, readSheet } from '../../pronouns/manual/sheet-reader.ts';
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
  const byJudgeAndId = new Map<string, JudgedPronoun>();
  let first: JudgedPronoun | undefined;
  for (const file of files) {
    const rows = await readSheet(file, reporter);
    const answered = rows.filter(({ answers }) => Object.keys(answers).length > 0);
    if (answered.length < rows.length || rows.length === 0) {
      reporter.warn(located({ file }, `${answered.length} of ${counted(rows.length, 'row')} have answers`));
    }
    for (const row of answered) {
      first ??= row;
      checkSystems(row, first);
      const key = JSON.stringify([row.judge.toLowerCase(), row.id]);
      checkRepetition(row, byJudgeAndId.get(key));
      byJudgeAndId.set(key, row);
    }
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

function checkSystems(row: JudgedPronoun, first: JudgedPronoun): void {
  if (isDeepStrictEqual(row.systems, first.systems)) return;
  const cause = `the row compares ${row.systems.join(' with ')}, but ${first.file}:${first.line} ${first.systems.join(' with ')}`;
  const hint = 'tally one pair of systems at a time; if they are the same, give them the same names in the same order';
  throw new AntecedeError('MISMATCH', cause, { file: row.file, line: row.line, hint });
}

/** The same answers twice, as in a sheet that was exported again, count once. */
function checkRepetition(row: JudgedPronoun, earlier: JudgedPronoun | undefined): void {
  if (!earlier || isDeepStrictEqual(row.answers, earlier.answers)) return;
  throw new AntecedeError('MISMATCH', `${row.judge} judged ${row.id} otherwise in ${earlier.file}:${earlier.line}`, {
    file: row.file,
    line: row.line,
    hint: "give only a judge's latest sheet, or give each judge a name of their own",
  });
}
