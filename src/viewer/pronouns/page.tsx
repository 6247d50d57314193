import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PronounReportData } from '../../report/html/pronoun-pages.ts';
import { sum } from '../../support/collections.ts';
import { counted } from '../../support/reporter.ts';
import { Button, type Options, Tabs } from '../common/controls.tsx';
import { NOT_STORED, useStored } from '../common/stored.ts';
import { type CaseFilter, Cases } from './cases.tsx';
import { type Decisions, decisionsOn, exportDecisions } from './decisions.ts';
import { type FlagFilter, Flags } from './flags.tsx';
import { Scores } from './scores.tsx';

type View = 'scores' | 'flags' | 'cases';

const VIEWS: Options<View> = [
  ['scores', 'Scores'],
  ['flags', 'Flags'],
  ['cases', 'Pronouns in context'],
];

export function PronounPage({ data }: { data: PronounReportData }): VNode {
  const { source, systems, coreference, threshold } = data;
  const work = useStored<Decisions>('decisions', {});
  const [view, setView] = useState<View>('scores');
  const [flagFilter, setFlagFilter] = useState<FlagFilter>({ search: '', system: '', threshold, state: '' });
  const [caseFilter, setCaseFilter] = useState<CaseFilter>({ search: '', system: '', pronoun: '', verdict: '' });
  const decided = sum(systems, (system) => decisionsOn(system, work.value).length);
  return (
    <>
      <header class="bar">
        <div class="heading">
          <h1>Pronoun report</h1>
          <p>
            <bdi>{source}</bdi> · {counted(systems.length, 'system')} ·{' '}
            {counted(systems[0].counts.coreferential, 'coreferential pronoun')} · {coreference} coreference
          </p>
        </div>
        <Tabs tabs={VIEWS} current={view} onChange={setView} />
        {decided > 0 && (
          <Button class="primary" onClick={() => exportDecisions(systems, work.value)}>
            Export {counted(decided, 'decision')}
          </Button>
        )}
      </header>
      {work.isAtRisk && <p class="notice">{NOT_STORED}</p>}
      {view === 'scores' && <Scores data={data} />}
      {view === 'flags' && <Flags {...{ data, work }} filter={flagFilter} onFilter={setFlagFilter} />}
      {view === 'cases' && <Cases data={data} filter={caseFilter} onFilter={setCaseFilter} />}
    </>
  );
}
