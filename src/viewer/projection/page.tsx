import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../support/reporter.ts';
import { Button, type Options, Tabs } from '../common/controls.tsx';
import { useKeys } from '../common/keys.ts';
import type { Corpus } from './corpus.ts';
import { type Draft, isLost } from './draft.ts';
import { exportCorrections, finalEdits } from './export.ts';
import { type Filter, NO_FILTER } from './filter.ts';
import { FilterBar } from './filter-bar.tsx';
import { Reader } from './reader.tsx';
import { Scores } from './scores.tsx';
import { useSession } from './session.ts';

type View = 'text' | 'scores';

const VIEWS: Options<View> = [
  ['text', 'Text'],
  ['scores', 'Scores'],
];

export function ProjectionPage({ corpus }: { corpus: Corpus }): VNode {
  const { figures, signature } = corpus.header;
  const session = useSession(corpus);
  const { draft, isLoaded, undo } = session;
  const [view, setView] = useState<View>('text');
  const [filter, setFilter] = useState(NO_FILTER);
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
          <h1>Projection report</h1>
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
      {figures && view === 'scores' ? (
        <Scores figures={figures} signature={signature} onExamples={showExamples} />
      ) : (
        <>
          <FilterBar corpus={corpus} filter={filter} onChange={setFilter} />
          <Reader session={session} filter={filter} />
        </>
      )}
    </>
  );
}

function summaryOf(draft: Draft): string {
  const { documents, rows, mentions } = draft.corpus;
  const sources = mentions.filter(({ role }) => role === 'source');
  const placed = sources.filter((mention) => !isLost(draft.current(mention))).length;
  return [
    counted(documents.length, 'document'),
    counted(rows.length, 'sentence pair'),
    `${placed.toLocaleString('en-US')} of ${counted(sources.length, 'mention')} placed`,
  ].join(' · ');
}
