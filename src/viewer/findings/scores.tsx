import type { VNode } from 'preact';
import type { SystemScores } from '../../report/html/system-scores.ts';
import { BarChart } from '../common/bar-chart.tsx';
import { FigureTable } from '../common/figure-table.tsx';

export function Scores({ explanation, ranking, leads, tables, counts, signature }: SystemScores): VNode {
  return (
    <main class="scores">
      <p class="lead">{explanation}</p>
      <section class="ranking">
        <BarChart {...ranking} />
        {leads.map((sentence) => (
          <p>{sentence}</p>
        ))}
      </section>
      {tables.map((table) => (
        <FigureTable table={table} />
      ))}
      <p class="lead counts">{counts?.explanation}</p>
      <div class="cards">
        {counts?.charts.map((chart) => (
          <BarChart {...chart} />
        ))}
      </div>
      <p class="signature">{signature}</p>
    </main>
  );
}
