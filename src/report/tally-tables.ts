import type { AnswerShare, JudgementSums, Preferences, SumsByType, TallyResult } from '../pronouns/manual/tally.ts';
import { percentage } from '../support/percentage.ts';
import type { Cell, Table } from './table.ts';

export function tallyTables(result: TallyResult): Table[] {
  const tables = [
    preferenceTable(result),
    answerTable('Pronouns translated differently', result.differences),
    answerTable('Pronouns translated alike', result.matches),
    agreementTable(result),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

/** As the paper prints it: `9/31 (29.03%)`. */
function shareCell({ yes, of }: AnswerShare): Cell {
  return of > 0 ? `${yes}/${of} (${percentage(yes, of).toFixed(2)}%)` : '-';
}

function judgedTypes(sums: SumsByType): [string, JudgementSums][] {
  return Object.entries(sums).filter(([, { judgements }]) => judgements > 0);
}

function preferenceTable({ differences, systems }: TallyResult): Table {
  const cells = ({ a, b, equal }: Preferences): Cell[] =>
    [a, b, equal].map((yes) => shareCell({ yes, of: a + b + equal }));
  return {
    title: `Which is better (A: ${systems.a}, B: ${systems.b})`,
    header: ['Criterion', 'Type', 'A better', 'B better', 'Equal'],
    rows: judgedTypes(differences).flatMap(([type, sums]) => [
      ['Overall quality', type, ...cells(sums.better)],
      ['Quality when annotation is correct', type, ...cells(sums.betterWhenAnnotationCorrect)],
    ]),
  };
}

function answerTable(title: string, sums: SumsByType): Table {
  return {
    title,
    header: [
      'Type',
      'A correct',
      'B correct',
      'A wrong but understood',
      'B wrong but understood',
      'Annotation correct',
    ],
    rows: judgedTypes(sums).map(([type, { correct, understandable, annotationCorrect }]) => [
      type,
      ...[correct.a, correct.b, understandable.a, understandable.b, annotationCorrect].map(shareCell),
    ]),
  };
}

function agreementTable({ agreement, judges }: TallyResult): Table {
  return {
    title: `Agreement between ${judges.length} judges`,
    header: ['Question', 'Pronouns', 'Same answer %', "Krippendorff's alpha"],
    rows: Object.entries(agreement ?? {})
      .filter(([, { pronouns }]) => pronouns > 0)
      .map(([question, { pronouns, observed, alpha }]) => [question, { count: pronouns }, observed, alpha]),
  };
}
