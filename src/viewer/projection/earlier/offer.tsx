import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../support/reporter.ts';
import { Button } from '../../common/controls.tsx';
import { type Stored, storedByVersion1, storedUnder } from '../../common/stored.ts';
import type { Corpus } from '../corpus.ts';
import { finalEdits } from '../corrections.ts';
import type { Draft } from '../draft.ts';
import { downloadCorrections } from '../export.ts';
import { OWN_WORK, WORK_NAMES, type Work, withEdits } from '../work.ts';
import { type Replay, replayed } from './replay.ts';
import { replayedVersion1 } from './version-1.ts';

const MOST_EXAMPLES = 3;

/** The work of another report, which may be on this text. */
interface EarlierWork {
  /** Changes with the work. */
  stamp: string;
  /** Absent for version 1. */
  work?: Work;
  replay(draft: Draft): Replay | undefined;
}

/** Newest first, and without what a newer one has wholly taken over. */
function earlierWork({ header, documents }: Corpus): EarlierWork[] {
  const checksums = new Set(documents.map(({ checksum }) => checksum));
  const isOnThisText = (work: Work): boolean => work.documents.some(({ checksum }) => checksums.has(checksum));
  const works = storedUnder<Work>(WORK_NAMES)
    .filter(([name, work]) => name !== OWN_WORK && (work.target === header.target || isOnThisText(work)))
    .sort(([, a], [, b]) => b.savedAt - a.savedAt);
  const current = works.map(
    ([name, work]): EarlierWork => ({
      stamp: `${name} ${work.savedAt}`,
      work,
      replay: (draft) => replayed(draft, work.documents, work.target === header.target),
    }),
  );
  const old = storedByVersion1().map(
    ([key, edits]): EarlierWork => ({
      stamp: `${key} ${JSON.stringify(edits).length}`,
      replay: (draft) => replayedVersion1(draft, edits),
    }),
  );
  const adopted = works.flatMap(([, work]) => (isOnThisText(work) ? work.adopted : []));
  return [...current, ...old].filter(({ stamp }) => !adopted.some((one) => one.isWhole && one.stamp === stamp));
}

function firstWithNews(all: readonly EarlierWork[], draft: Draft): (EarlierWork & Replay) | undefined {
  for (const earlier of all) {
    const replay = earlier.replay(draft);
    if (replay && sizeOf(replay) > 0) return { ...earlier, ...replay };
  }
  return undefined;
}

function sizeOf({ edits, misfits }: Replay): number {
  return finalEdits(edits).length + misfits;
}

/** Offers corrections that were made in another report on this text, and that this one lacks. */
export function Offer({ draft, work: own }: { draft: Draft; work: Stored<Work> }): VNode | null {
  const { corpus } = draft;
  // Only work that had something to add when the page opened: later edits must not bring up what they overrule.
  const all = useMemo(() => earlierWork(corpus).filter((earlier) => firstWithNews([earlier], draft)), []);
  const [declined, setDeclined] = useState<string[]>([]);
  const settled = [...declined, ...own.value.adopted.map(({ stamp }) => stamp)];
  const open = all.filter(({ stamp }) => !settled.includes(stamp));
  const offered = useMemo(() => firstWithNews(open, draft), [declined, draft]);
  if (!offered) return null;
  const { stamp, work, edits, misfits } = offered;
  const adopt = (): void =>
    own.change((before) => {
      const numbers = new Set(corpus.documents.map(({ number }) => number));
      const isWhole = misfits === 0 && (work?.documents ?? []).every(({ number }) => numbers.has(number));
      const adopted = [...before.adopted, { stamp, isWhole, after: before.edits.length }];
      return withEdits({ ...before, adopted }, corpus, [...before.edits, ...edits]);
    });
  const examples = finalEdits(edits).map((edit) => `“${corpus.textOf(edit)}”`);
  const origin = work
    ? `from another report on this text, last changed ${new Date(work.savedAt).toLocaleString()}`
    : 'from a report of an earlier release, which seems to be on this text';
  return (
    <section class="notice offer" aria-label="Stored work">
      <p>
        This browser holds {counted(sizeOf(offered), 'correction')} {origin}
        {examples.length > 0 && <bdi>: {examples.slice(0, MOST_EXAMPLES).join(', ')}</bdi>}
        {examples.length > MOST_EXAMPLES ? ' and more.' : '.'}
        {misfits > 0 && ` ${misfits} cannot be restored here, since the text or its annotation has changed.`}
      </p>
      <Button onClick={edits.length > 0 ? adopt : undefined}>Restore them</Button>
      {work && <Button onClick={() => downloadCorrections(work.target, work.documents)}>Save them as a file</Button>}
      <Button onClick={() => setDeclined([...declined, stamp])}>Not now</Button>
    </section>
  );
}
