import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../support/reporter.ts';
import { Button } from '../../common/controls.tsx';
import { type Stored, storedByVersion1, storedUnder } from '../../common/stored.ts';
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

/** Newest first, and without what a newer one has taken over. */
function earlierWork(draft: Draft): EarlierWork[] {
  const works = storedUnder<Work>(WORK_NAMES).filter(([name]) => name !== OWN_WORK);
  const current = works
    .sort(([, a], [, b]) => b.savedAt - a.savedAt)
    .map(([name, work]): EarlierWork => {
      const isSameFile = work.target === draft.corpus.header.target;
      return { stamp: `${name} ${work.savedAt}`, work, replay: (now) => replayed(now, work.documents, isSameFile) };
    })
    .filter(({ work }) =>
      work?.documents.some(({ number }) => draft.corpus.documents.some((one) => one.number === number)),
    );
  const old = storedByVersion1().map(
    ([key, edits]): EarlierWork => ({
      stamp: `${key} ${JSON.stringify(edits).length}`,
      replay: (now) => replayedVersion1(now, edits),
    }),
  );
  const checksums = new Set(draft.corpus.documents.map(({ checksum }) => checksum));
  const onThisText = current.filter(({ work }) => work?.documents.some(({ checksum }) => checksums.has(checksum)));
  const superseded = new Set(onThisText.flatMap(({ work }) => work?.adopted.map(({ stamp }) => stamp)));
  return [...current, ...old].filter(({ stamp, replay }) => !superseded.has(stamp) && sizeOf(replay(draft)) > 0);
}

function sizeOf(replay: Replay | undefined): number {
  return replay ? finalEdits(replay.edits).length + replay.misfits : 0;
}

/** Offers corrections that were made in another report on this text, and that this one lacks. */
export function Offer({ draft, work: own }: { draft: Draft; work: Stored<Work> }): VNode | null {
  const all = useMemo(() => earlierWork(draft), []);
  const [declined, setDeclined] = useState<string[]>([]);
  const settled = [...declined, ...own.value.adopted.map(({ stamp }) => stamp)];
  const earlier = all.find(({ stamp }) => !settled.includes(stamp));
  const replay = useMemo(() => earlier?.replay(draft), [earlier, draft]);
  if (!earlier || !replay || sizeOf(replay) === 0) return null;
  const { stamp, work } = earlier;
  const { edits, misfits } = replay;
  const adopt = (): void =>
    own.change((before) => {
      const adopted = [...before.adopted, { stamp, after: before.edits.length }];
      return withEdits({ ...before, adopted }, draft.corpus, [...before.edits, ...edits]);
    });
  const examples = finalEdits(edits).map((edit) => `“${draft.corpus.textOf(edit)}”`);
  const origin = work
    ? `from another report on this text, last changed ${new Date(work.savedAt).toLocaleString()}`
    : 'from a report of an earlier release, which seems to be on this text';
  return (
    <section class="notice offer" aria-label="Stored work">
      <p>
        This browser holds {counted(sizeOf(replay), 'correction')} {origin}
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
