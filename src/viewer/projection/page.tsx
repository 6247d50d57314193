import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isTakenBack } from '../../project/corrections/format.ts';
import { counted } from '../../support/reporter.ts';
import { Button, type Options, Tabs } from '../common/controls.tsx';
import { useView } from '../common/storage.ts';
import { History, WorkNotices } from '../common/work-bar.tsx';
import type { Corpus } from './corpus.ts';
import { type Draft, isInOutput, isLost } from './draft.ts';
import { earlierWork, offerOf } from './earlier/offers.tsx';
import { exportCorrections } from './export.ts';
import { type Filter, NO_FILTER, type Order } from './filter.ts';
import { FilterBar } from './filter-bar.tsx';
import { Reader } from './reader.tsx';
import { Scores } from './scores.tsx';
import { type Session, useSession } from './session.ts';

type View = 'text' | 'scores';

const VIEWS: Options<View> = [
  ['text', 'Text'],
  ['scores', 'Scores'],
];

interface Shown {
  view: View;
  filter: Filter;
  order: Order;
}

export function ProjectionPage({ corpus }: { corpus: Corpus }): VNode {
  const { figures, signature, sources, corrections: given } = corpus.header;
  const session = useSession(corpus);
  const { draft, work, isLoaded } = session;
  const [{ view, filter, order }, set] = useView<Shown>('page', {
    view: 'text',
    filter: NO_FILTER,
    order: 'confidence',
  });
  const summary = useMemo(() => (isLoaded ? summaryOf(draft) : 'Unpacking…'), [draft]);
  const earlier = useMemo(() => (isLoaded ? earlierWork(draft) : []), [isLoaded]);
  const offers = useMemo(() => earlier.flatMap((one) => offerOf(one, draft)), [draft]);
  const corrections = [...draft.corrections.values()].flat().filter((one) => !isTakenBack(one)).length;
  const isExportable = isLoaded && corrections + given.length > 0;
  const showExamples = (examples: Filter): void => {
    set({ filter: examples, view: 'text' });
    session.onChoose(undefined);
  };
  const show: Session['onShow'] = (step) => {
    set({ view: 'text' });
    session.onShow(step);
  };
  return (
    <>
      <header class="bar">
        <div class="heading">
          <h1>{sources.length > 0 ? 'Projection report' : 'Coreference report'}</h1>
          <p title={signature} aria-busy={!isLoaded}>
            {summary}
          </p>
        </div>
        {figures && <Tabs tabs={VIEWS} current={view} onChange={(view) => set({ view })} />}
        <History work={work} onShow={show} />
        <Button class="primary" onClick={isExportable ? () => exportCorrections(draft, work.entries) : undefined}>
          Export {corrections > 0 ? counted(corrections, 'correction') : 'corrections'}
        </Button>
      </header>
      <WorkNotices work={work} offers={offers} />
      {figures && view === 'scores' ? (
        <Scores figures={figures} signature={signature} onExamples={showExamples} />
      ) : (
        <>
          <FilterBar corpus={corpus} filter={filter} onChange={(filter) => set({ filter })} />
          <Reader session={session} filter={filter} order={order} onOrder={(order) => set({ order })} />
        </>
      )}
    </>
  );
}

function summaryOf(draft: Draft): string {
  const { header, documents, rows, mentions } = draft.corpus;
  const sources = mentions.filter(({ role }) => role === 'source');
  const placed = sources.filter((mention) => !isLost(draft.current(mention))).length;
  const standing = [...mentions.map((mention) => draft.current(mention)), ...draft.added].filter(isInOutput);
  const coreference = header.coreference.join(', ');
  const sizes =
    header.sources.length > 0
      ? [
          counted(rows.length, 'sentence pair'),
          counted(standing.length, 'mention'),
          `${placed.toLocaleString('en-US')} of the source’s ${sources.length.toLocaleString('en-US')} placed`,
          `source coreference ${coreference}`,
        ]
      : [counted(rows.length, 'sentence'), counted(standing.length, 'mention'), `coreference ${coreference}`];
  return [counted(documents.length, 'document'), ...sizes].join(' · ');
}
