import type { VNode } from 'preact';
import type { PronounCounts } from '../../pronouns/results/counts.ts';
import type { PronounReportData } from '../../report/html/pronoun-pages.ts';
import { COUNT_LABELS, summaryTables } from '../../report/pronoun-tables.ts';
import { BarChart } from '../common/bar-chart.tsx';
import { cellText, FigureTable } from '../common/figure-table.tsx';

const COUNTS = Object.keys(COUNT_LABELS) as (keyof PronounCounts)[];

export function Scores({ data }: { data: PronounReportData }): VNode {
  const { systems, signature } = data;
  const ranked = systems.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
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
      {summaryTables(data).map((table) => (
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
      <p class="signature">{signature}</p>
    </main>
  );
}
