import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PronounCounts } from '../../pronouns/results/counts.ts';
import type { PronounReportData } from '../../report/html/pronoun-pages.ts';
import { COUNT_LABELS, summaryTables } from '../../report/pronoun-tables.ts';
import { counted } from '../../support/reporter.ts';
import { BarChart } from '../common/bar-chart.tsx';
import { type Options, Tabs } from '../common/controls.tsx';
import { cellText, FigureTable } from '../common/figure-table.tsx';
import { Cases } from './cases.tsx';

type View = 'scores' | 'cases';

const VIEWS: Options<View> = [
  ['scores', 'Scores'],
  ['cases', 'Pronouns in context'],
];
const COUNTS = Object.keys(COUNT_LABELS) as (keyof PronounCounts)[];

export function PronounPage({ data }: { data: PronounReportData }): VNode {
  const { source, systems, coreference } = data;
  const [view, setView] = useState<View>('scores');
  return (
    <>
      <header class="bar">
        <div class="heading">
          <h1>Pronoun report</h1>
          <p>
            <bdi>{source}</bdi> · {counted(systems.length, 'system')} ·{' '}
            {counted(systems[0].items.length, 'coreferential pronoun')} · {coreference} coreference
          </p>
        </div>
        <Tabs tabs={VIEWS} current={view} onChange={setView} />
      </header>
      {view === 'scores' ? <Scores data={data} /> : <Cases data={data} />}
    </>
  );
}

function Scores({ data }: { data: PronounReportData }): VNode {
  const { systems, signature } = data;
  return (
    <main class="scores">
      <p class="lead">Guillou’s seven counts, from the pronouns of the source down to those that agree.</p>
      <div class="cards">
        {systems.map(({ file, counts, accuracy, accuracyWithDrops }) => (
          <BarChart
            title={file}
            note={`${accuracy.toFixed(1)}% agree; ${accuracyWithDrops.toFixed(1)}% with drops`}
            most={counts.pronouns}
            bars={COUNTS.map((key) => ({
              label: COUNT_LABELS[key],
              value: counts[key],
              shown: cellText({ count: counts[key] }),
            }))}
          />
        ))}
      </div>
      {summaryTables(data).map((table) => (
        <FigureTable table={table} />
      ))}
      <p class="signature">{signature}</p>
    </main>
  );
}
