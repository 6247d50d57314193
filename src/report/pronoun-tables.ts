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
  faultyLine: 'Faulty line',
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
  const tables = [rankingTable(result), comparisonTable(result), countTable(result), verdictTable(result)];
  return tables.filter(({ rows }) => rows.length > 0);
}

function nameOf({ file, text }: SystemEvaluation): string {
  return text ?? file;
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
    header: ['', ...result.systems.map(nameOf)],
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
    header: ['', ...result.systems.map(nameOf)],
    rows: [
      ...VERDICTS.map((verdict) => row(verdict, ({ verdicts }) => countCell(verdicts[verdict]))),
      ...FAILURE_CAUSES.map((cause) => row(CAUSE_LABELS[cause], ({ causes }) => countCell(causes[cause]))),
      ...goldKeys.map((key) => row(GOLD_LABELS[key], ({ goldErrors }) => countCell(goldErrors?.[key]))),
    ],
  };
}

function rankingTable({ systems }: EvaluateResult): Table {
  return {
    title: 'Ranking',
    header: ['Rank', 'System', 'Score', '95% interval', 'Flagged', 'Faulty lines'],
    rows: systems
      .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
      .map((system) => [
        system.rank === null ? null : { count: system.rank },
        nameOf(system),
        system.score,
        system.interval && `${system.interval.low.toFixed(1)}–${system.interval.high.toFixed(1)}`,
        { count: system.flagged },
        { count: system.faultyLines.length },
      ]),
  };
}

function comparisonTable({ systems, comparisons }: EvaluateResult): Table {
  return {
    title: 'Differences',
    header: ['First', 'Second', 'Translated differently %', "Second's gain in score", 'p'],
    rows: (systems[0].score === null ? [] : comparisons).map(
      ({ first, second, translatedDifferently, scoreDifference, scoreP }) => [
        nameOf(systems[first]),
        nameOf(systems[second]),
        translatedDifferently,
        scoreDifference,
        scoreP.toFixed(3),
      ],
    ),
  };
}

function disagreementTable({ systems }: EvaluateResult): Table {
  const isCut = systems.some(({ flagged }) => flagged > MOST_LISTED);
  return {
    title: `Pronouns that disagree${isCut ? ` (the likeliest ${MOST_LISTED} of a system; --json has all)` : ''}`,
    header: ['Place', 'Error %', 'Suggestion', 'Reason'],
    rows: systems.flatMap((system) =>
      system.items
        .filter(({ verdict }) => verdict === 'disagrees')
        .sort((a, b) => b.errorProbability - a.errorProbability)
        .slice(0, MOST_LISTED)
        .map(({ line, errorProbability, suggestion, reason }) => [
          `${nameOf(system)}:${line}`,
          { count: Math.round(100 * errorProbability) },
          suggestion?.words.map(({ from, to }) => `${from} → ${to}`).join(', ') ?? '',
          reason,
        ]),
    ),
  };
}
