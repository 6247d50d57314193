import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { FindingsData } from '../../report/html/findings-report.ts';
import { counted } from '../../support/reporter.ts';
import { Button, type Options, Tabs } from '../common/controls.tsx';
import { Unplaced } from '../common/shown.tsx';
import { useView } from '../common/storage.ts';
import { type Step, useWork } from '../common/work.ts';
import { History, WorkNotices } from '../common/work-bar.tsx';
import { type CaseFilter, Cases } from './cases.tsx';
import {
  type Decided,
  decidedKeys,
  earlierDecisions,
  exportDecisions,
  listedOf,
  offerOf,
  rememberFlags,
  withRecalled,
} from './decisions.ts';
import { type Current, type FlagFilter, Flags } from './flags.tsx';
import { Scores } from './scores.tsx';

type View = 'scores' | 'flags' | 'cases';

const PRONOUN_VIEWS: Options<View> = [
  ['scores', 'Scores'],
  ['flags', 'Flags'],
  ['cases', 'Pronouns in context'],
];
const CHECK_VIEWS: Options<View> = [
  ['flags', 'Findings'],
  ['scores', 'Scores'],
];

interface Shown {
  view: View;
  flagFilter: FlagFilter;
  current: Current;
  caseFilter: CaseFilter;
}

/** The report of `check`, and that of `pronouns evaluate`. */
export function FindingsPage({ data }: { data: FindingsData }): VNode {
  const { source, threshold, extent, scores, checks } = data;
  const systems = useMemo(() => data.systems.map(withRecalled), []);
  const all = useMemo(() => systems.flatMap(listedOf).sort((a, b) => b.flag.probability - a.flag.probability), []);
  const keys = useMemo(() => new Set(all.map(({ key }) => key)), []);
  const work = useWork<Decided>((key) => keys.has(key));
  const earlier = useMemo(() => earlierDecisions(all), []);
  const shown = all.filter(({ key, flag }) => !flag.isEarlier || key in work.entries);
  const listed = useMemo(() => shown, [shown.length]);
  useLayoutEffect(() => rememberFlags(all.filter((one) => work.get(one.key) ?? earlier.has(one))), [work.entries]);
  const offers = useMemo(() => offerOf(earlier, work), [work.entries]);
  const views = checks ? CHECK_VIEWS : PRONOUN_VIEWS;
  const [{ view, flagFilter, current, caseFilter }, set] = useView<Shown>('page', {
    view: views[0][0],
    flagFilter: { search: '', system: '', check: '', threshold, state: '' },
    current: {},
    caseFilter: { search: '', system: '', pronoun: '', verdict: '' },
  });
  const decided = work.ownKeys.length;
  const show = ({ values }: Step<Decided>): void => set({ view: 'flags', current: { key: Object.keys(values)[0] } });
  return (
    <>
      <header class="bar">
        <div class="heading">
          <h1>{checks ? 'Check report' : 'Pronoun report'}</h1>
          <p>
            <bdi>{source}</bdi> · {counted(systems.length, 'system')} · {extent}
          </p>
        </div>
        <Tabs tabs={views} current={view} onChange={(view) => set({ view })} />
        <History work={work} onShow={show} />
        <Button class="primary" onClick={decided > 0 ? () => exportDecisions(systems, work) : undefined}>
          Export {decided > 0 ? counted(decided, 'decision') : 'decisions'}
        </Button>
      </header>
      <WorkNotices work={work} offers={offers} />
      <Unplaced
        noun="decision"
        stored={() => decidedKeys(systems, work)}
        known={systems.map(({ checksum = '', flags }) => [checksum, flags])}
      />
      {view === 'scores' && <Scores {...scores} />}
      {view === 'flags' && (
        <Flags
          {...{ data, work, current }}
          all={listed}
          filter={flagFilter}
          onFilter={(flagFilter) => set({ flagFilter, current: {} })}
          onCurrent={(current) => set({ current })}
        />
      )}
      {view === 'cases' && <Cases data={data} filter={caseFilter} onFilter={(caseFilter) => set({ caseFilter })} />}
    </>
  );
}
