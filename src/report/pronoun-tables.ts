import { FAILURE_CAUSES, type FailureCause, type PronounCounts, VERDICTS } from '../pronouns/results/counts.ts';
import type { EvaluateResult, SystemEvaluation } from '../pronouns/results/evaluation.ts';
import type { Cell, Table } from './table.ts';

export const COUNT_LABELS: Record<keyof PronounCounts, string> = {
  pronouns: 'Pronouns in the source',
  coreferential: 'Coreferential',
  annotated: 'Annotated',
  aligned: 'Aligned with any translation',
  translatedAsPronoun: 'Translated as a pronoun',
  valid: 'Valid translations',
  agreeing: 'Valid and agreeing',
};

export const CAUSE_LABELS: Record<FailureCause, string> = {
  noHead: 'No head',
  headUnaligned: 'Head unaligned',
  nounUnknown: 'Noun unknown',
  pronounUnaligned: 'Pronoun unaligned',
  rephrased: 'Rephrased',
  wrongForm: 'Wrong form',
};

const GOLD_LABELS = {
  wrongHead: 'Wrong head (gold)',
  wrongHeadTranslation: 'Wrong translation of the head (gold)',
  wrongTrainingAlignment: 'Wrong training alignment (gold)',
};

/** More disagreements than this are left to `--json` and `--report`. */
const MOST_LISTED = 40;

export function evaluationTables(result: EvaluateResult): Table[] {
  return [...summaryTables(result), disagreementTable(result)].filter(({ rows }) => rows.length > 0);
}

/** The tables that list no single pronouns. */
export function summaryTables(result: EvaluateResult): Table[] {
  const tables = [countTable(result), verdictTable(result), rankingTable(result), comparisonTable(result)];
  return tables.filter(({ rows }) => rows.length > 0);
}

function systemRow({ systems }: EvaluateResult, label: string, cellOf: (system: SystemEvaluation) => Cell): Cell[] {
  return [label, ...systems.map(cellOf)];
}

function countTable(result: EvaluateResult): Table {
  const row = systemRow.bind(undefined, result);
  const keys = Object.keys(COUNT_LABELS) as (keyof PronounCounts)[];
  const references = [
    row('Same as a reference %', ({ referenceMatch }) => referenceMatch?.identical ?? null),
    row('Same or a variant %', ({ referenceMatch }) => referenceMatch?.withVariants ?? null),
  ];
  return {
    title: `Pronouns (${result.coreference} coreference)`,
    header: ['', ...result.systems.map(({ file }) => file)],
    rows: [
      ...keys.map((key) => row(COUNT_LABELS[key], ({ counts }) => ({ count: counts[key] }))),
      row('Accuracy %', ({ accuracy }) => accuracy),
      row('Accuracy with drops %', ({ accuracyWithDrops }) => accuracyWithDrops),
      ...(result.systems[0].referenceMatch ? references : []),
    ],
  };
}

function verdictTable(result: EvaluateResult): Table {
  const row = systemRow.bind(undefined, result);
  const goldKeys = result.systems[0].goldErrors ? (Object.keys(GOLD_LABELS) as (keyof typeof GOLD_LABELS)[]) : [];
  const countCell = (count: number | null | undefined): Cell => (typeof count === 'number' ? { count } : null);
  return {
    title: 'Verdicts, and why pronouns neither agree nor are dropped',
    header: ['', ...result.systems.map(({ file }) => file)],
    rows: [
      ...VERDICTS.map((verdict) => row(verdict, ({ verdicts }) => countCell(verdicts[verdict]))),
      ...FAILURE_CAUSES.map((cause) => row(CAUSE_LABELS[cause], ({ causes }) => countCell(causes[cause]))),
      ...goldKeys.map((key) => row(GOLD_LABELS[key], ({ goldErrors }) => countCell(goldErrors?.[key]))),
    ],
  };
}

function rankingTable({ systems }: EvaluateResult): Table {
  const ranked = systems.length > 1 ? systems.toSorted((a, b) => a.rank - b.rank) : [];
  return {
    title: 'Ranking',
    header: ['Rank', 'System', 'With drops %', 'Strict %'],
    rows: ranked.map(({ rank, file, accuracyWithDrops, accuracy }) => [
      { count: rank },
      file,
      accuracyWithDrops,
      accuracy,
    ]),
  };
}

function comparisonTable({ systems, comparisons }: EvaluateResult): Table {
  return {
    title: 'Differences',
    header: ['First', 'Second', 'Translated differently %', "Second's gain with drops", 'p'],
    rows: comparisons.map(({ first, second, translatedDifferently, difference, p }) => [
      systems[first].file,
      systems[second].file,
      translatedDifferently,
      difference,
      p.toFixed(3),
    ]),
  };
}

function disagreementTable({ systems }: EvaluateResult): Table {
  const flagged = systems.map(({ items }) => items.filter(({ verdict }) => verdict === 'disagrees'));
  const isCut = flagged.some(({ length }) => length > MOST_LISTED);
  return {
    title: `Pronouns that disagree${isCut ? ` (the first ${MOST_LISTED} of a system; --json has all)` : ''}`,
    header: ['Place', 'Pronoun', 'Antecedent', 'Translated as', 'Which is', 'Found'],
    rows: systems.flatMap(({ file }, place) =>
      flagged[place]
        .slice(0, MOST_LISTED)
        .map(({ line, pronoun, antecedent, antecedentTranslation, annotation, translation, verb }) => [
          `${file}:${line}`,
          pronoun,
          antecedent,
          antecedentTranslation,
          annotation,
          verb ? `!! ${verb}` : translation,
        ]),
    ),
  };
}
