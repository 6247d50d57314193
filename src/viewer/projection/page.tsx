import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../support/reporter.ts';
import { Button, type Options, Tabs } from '../common/controls.tsx';
import { useKeys } from '../common/keys.ts';
import { NOT_STORED } from '../common/stored.ts';
import { TypingGuard } from '../common/typing-guard.tsx';
import type { Corpus } from './corpus.ts';
import { finalEdits } from './corrections.ts';
import { type Draft, isInOutput, isLost } from './draft.ts';
import { Offer } from './earlier/offer.tsx';
import { exportCorrections } from './export.ts';
import { type Filter, NO_FILTER, type Order } from './filter.ts';
import { FilterBar } from './filter-bar.tsx';
import { Reader } from './reader.tsx';
import { Scores } from './scores.tsx';
import { useSession } from './session.ts';

type View = 'text' | 'scores';

const VIEWS: Options<View> = [
  ['text', 'Text'],
  ['scores', 'Scores'],
];
const KEYS = 'acejkmtux/[]{}<>';

export function ProjectionPage({ corpus }: { corpus: Corpus }): VNode {
  const { figures, signature, sources } = corpus.header;
  const session = useSession(corpus);
  const { draft, work, isLoaded, undo } = session;
  const [view, setView] = useState<View>('text');
  const [filter, setFilter] = useState(NO_FILTER);
  const [order, setOrder] = useState<Order>('confidence');
  const summary = useMemo(() => (isLoaded ? summaryOf(draft) : 'Unpacking…'), [draft]);
  const corrections = finalEdits(draft.edits).length;
  useKeys({ u: undo });
  const showExamples = (examples: Filter): void => {
    setFilter(examples);
    setView('text');
    session.onChoose(undefined);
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
        {figures && <Tabs tabs={VIEWS} current={view} onChange={setView} />}
        <Button shortcut="u" onClick={undo}>
          Undo
        </Button>
        <Button class="primary" onClick={isLoaded && corrections > 0 ? () => exportCorrections(draft) : undefined}>
          Export {corrections > 0 ? counted(corrections, 'correction') : 'corrections'}
        </Button>
      </header>
      <TypingGuard ownKeys={KEYS} work={work} />
      {work.isAtRisk && <p class="notice">{NOT_STORED}</p>}
      {isLoaded && <Offer draft={draft} work={work} />}
      {figures && view === 'scores' ? (
        <Scores figures={figures} signature={signature} onExamples={showExamples} />
      ) : (
        <>
          <FilterBar corpus={corpus} filter={filter} onChange={setFilter} />
          <Reader session={session} filter={filter} order={order} onOrder={setOrder} />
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
          `${placed.toLocaleString('en-US')} of ${counted(sources.length, 'mention')} placed`,
          `source coreference ${coreference}`,
        ]
      : [counted(rows.length, 'sentence'), counted(standing.length, 'mention'), `coreference ${coreference}`];
  return [counted(documents.length, 'document'), ...sizes].join(' · ');
}
