import type { VNode } from 'preact';
import type { CheckResult } from '../../checks/result.ts';
import type { PronounCounts } from '../../pronouns/results/counts.ts';
import type { EvaluateResult } from '../../pronouns/results/evaluation.ts';
import type { FindingsData, ReportSystem } from '../../report/html/findings-report.ts';
import { type Lead, leadsInWords } from '../../report/leads.ts';
import { COUNT_LABELS, summaryTables } from '../../report/pronoun-tables.ts';
import type { Table } from '../../report/table.ts';
import { BarChart } from '../common/bar-chart.tsx';
import { cellText, FigureTable } from '../common/figure-table.tsx';

const COUNTS = Object.keys(COUNT_LABELS) as (keyof PronounCounts)[];

function Leads({
  systems,
  ranking,
  leads,
}: {
  systems: readonly ReportSystem[];
  ranking: number[];
  leads: Lead[];
}): VNode {
  const sentences = leadsInWords(
    systems.map(({ name }) => name),
    ranking,
    leads,
  );
  return (
    <ul class="leads">
      {sentences.map((sentence) => (
        <li>{sentence}</li>
      ))}
    </ul>
  );
}

export function CheckScores({
  result,
  data: { systems, threshold },
}: {
  result: CheckResult;
  data: FindingsData;
}): VNode {
  const ranked = result.systems.map((system, at) => ({ ...system, at })).sort((a, b) => a.rate - b.rate);
  const leads = result.comparisons.map((one) => ({ ...one, gain: -one.difference }));
  const counts = (at: number): { count: number }[] =>
    result.checks.map((check) => ({
      count: systems[at].flags.filter(({ about, probability }) => about.check === check && probability >= threshold)
        .length,
    }));
  const table: Table = {
    title: 'Findings by check',
    header: ['System', ...result.checks, 'Covered %'],
    rows: ranked.map(({ name, at, coverage }) => [name, ...counts(at), coverage]),
  };
  return (
    <main class="scores">
      <p class="lead">Systems are compared by their findings for 1,000 words of the source. Fewer are better.</p>
      <section class="ranking">
        <BarChart
          title="Findings for 1,000 words"
          note="with the 95% interval"
          most={Math.max(...ranked.map(({ rate, interval }) => Math.max(rate, interval.high)))}
          bars={ranked.map(({ name, rate, interval }) => ({
            label: name,
            value: rate,
            shown: cellText(rate),
            interval,
          }))}
        />
      </section>
      <Leads systems={systems} ranking={ranked.map(({ at }) => at)} leads={leads} />
      <FigureTable table={table} />
      <p class="signature">{result.signature}</p>
    </main>
  );
}

export function PronounScores({
  result,
  systems,
}: {
  result: EvaluateResult;
  systems: readonly ReportSystem[];
}): VNode {
  const ranked = result.systems
    .map((system, at) => ({ ...system, name: systems[at].name, at }))
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const leads = result.comparisons.map((one) => ({ ...one, gain: one.scoreDifference, p: one.scoreP }));
  return (
    <main class="scores">
      <p class="lead">
        The score is the percentage of the source’s pronouns that are neither likely wrong nor in a faulty line. Systems
        are ranked by it, here and in the terminal.
      </p>
      <section class="ranking">
        <BarChart
          title="Score"
          note="with its 95% interval"
          most={100}
          bars={ranked.map(({ name, score, interval }) => ({
            label: name,
            value: score ?? 0,
            shown: cellText(score),
            interval,
          }))}
        />
      </section>
      <Leads systems={systems} ranking={ranked.map(({ at }) => at)} leads={ranked[0].score === null ? [] : leads} />
      {summaryTables(result).map((table) => (
        <FigureTable table={table} />
      ))}
      <p class="lead counts">
        Guillou’s seven counts, from the pronouns of the source down to those that agree. They show what became of the
        pronouns, and do not rank the systems: a pronoun may rightly be dropped or rephrased.
      </p>
      <div class="cards">
        {ranked.map(({ name, rank, score, counts }) => (
          <BarChart
            title={name}
            note={rank === null ? undefined : `rank ${rank}, score ${cellText(score)}`}
            most={counts.pronouns}
            bars={COUNTS.map((key) => ({
              label: COUNT_LABELS[key],
              value: counts[key],
              shown: cellText({ count: counts[key] }),
            }))}
          />
        ))}
      </div>
      <p class="signature">{result.signature}</p>
    </main>
  );
}
