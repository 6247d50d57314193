import { type Correction, type DocumentCorrections, isTakenBack } from '../../../project/corrections/format.ts';
import { latestStates, outcomeOf } from '../../../project/corrections/merge.ts';
import { statesOf } from '../../../project/corrections/version-1.ts';
import type { ReportDocument } from '../../../report/html/projection-data.ts';
import { sum } from '../../../support/collections.ts';
import { counted } from '../../../support/reporter.ts';
import { storedUnder, VERSION_1_KEY, VERSION_2_PREFIX } from '../../common/storage.ts';
import { otherJobs } from '../../common/work.ts';
import type { Offer } from '../../common/work-bar.tsx';
import { correctionsIn, stamp, valuesOf } from '../corrections.ts';
import { Draft } from '../draft.ts';
import { downloadCorrections } from '../export.ts';
import { correctionsOfVersion1 } from './version-1.ts';

const MOST_EXAMPLES = 3;

/** Corrections that the browser holds apart from this job's, as this report would have them. */
export interface EarlierWork {
  name: string;
  documents: DocumentCorrections[];
  draft: Draft;
  /** How many were made on this file, and have no place in it now. */
  misfits: number;
}

/** What version 2 stored for each report. `adopted` are the other reports whose work it took over. */
interface Version2 {
  documents: DocumentCorrections[];
  target: string;
  savedAt: number;
  adopted: { stamp: string; isWhole: boolean }[];
}

const sizeOf = (documents: readonly DocumentCorrections[]): number =>
  sum(documents, ({ corrections }) => corrections.filter((one) => !isTakenBack(one)).length);

/** The newest first, and without what a newer one has replaced. */
export function earlierWork(own: Draft): EarlierWork[] {
  const { corpus } = own;
  const workOf = (name: string, documents: DocumentCorrections[], misfits = 0): EarlierWork => ({
    ...{ name, documents, misfits },
    draft: new Draft(corpus, documents),
  });
  const version2 = storedUnder<Version2>(`${VERSION_2_PREFIX}corrections:`).sort(
    ([, a], [, b]) => b.savedAt - a.savedAt,
  );
  const adopted = version2.flatMap(([, work]) => work.adopted.flatMap((one) => (one.isWhole ? one.stamp : [])));
  const known = new Map<string, Correction[]>();
  const second = version2.flatMap(([key, { documents, target, savedAt }]) => {
    if (adopted.includes(`${key.slice(VERSION_2_PREFIX.length)} ${savedAt}`)) return [];
    const states = documents.map((document) => {
      const place = `${document.number} ${document.checksum}`;
      const shown = corpus.documentByNumber.get(document.number) as ReportDocument;
      const newer = known.get(place) ?? [];
      const corrections = statesOf(document.corrections, [...newer, ...(own.corrections.get(shown) ?? [])]).map(
        (one) => ({ ...one, time: stamp(savedAt) }),
      );
      known.set(place, latestStates([...newer, ...corrections]));
      return { ...document, corrections: corrections.filter((one) => known.get(place)?.includes(one)) };
    });
    const work = workOf(key, states);
    return { ...work, misfits: target === corpus.header.target ? sizeOf(work.draft.foreign) : 0 };
  });
  const first = storedUnder(VERSION_1_KEY).flatMap(([key, edits]) => {
    const found =
      !adopted.includes(`${key} ${JSON.stringify(edits).length}`) && correctionsOfVersion1(corpus, key, edits);
    return found ? workOf(key, found.documents, found.misfits) : [];
  });
  const others = otherJobs<DocumentCorrections>().map(([key, entries]) => workOf(key, correctionsIn(entries)));
  return [workOf('changed text', own.foreign, sizeOf(own.foreign)), ...others, ...second, ...first];
}

/** The part of some earlier work that is later than this job's own. */
export function offerOf({ name, documents, draft, misfits }: EarlierWork, own: Draft): Offer<DocumentCorrections>[] {
  const news = [...draft.corrections].flatMap(([document, corrections]) =>
    corrections.flatMap((correction) => {
      const rival = own.rivalOf(document, correction);
      const outcomes = rival ? [outcomeOf(rival), ...(rival.formerly ?? [])] : [];
      const isOverruled = outcomes.includes(outcomeOf(correction)) || (rival?.time ?? '') > (correction.time ?? '');
      if (isOverruled || (isTakenBack(correction) && !rival)) return [];
      return { document, correction: { ...correction, id: rival?.id ?? correction.id } };
    }),
  );
  if (news.length + misfits === 0) return [];
  const examples = news
    .flatMap(({ correction: { add, remove } }) => (add ?? remove)?.text ?? [])
    .map((text) => `“${text}”`);
  const text = (
    <>
      This browser holds {counted(news.length + misfits, 'correction')} from another report on this text
      {examples.length > 0 && <bdi>: {examples.slice(0, MOST_EXAMPLES).join(', ')}</bdi>}
      {examples.length > MOST_EXAMPLES ? ' and more.' : '.'}
      {misfits > 0 && ` ${misfits} cannot be restored here, since the text or its annotation has changed.`}
    </>
  );
  const values = Object.assign({}, ...news.map(({ document, correction }) => valuesOf(document, [correction])));
  return [{ name, text, values, onSave: () => downloadCorrections(own.corpus.header.target, documents) }];
}
