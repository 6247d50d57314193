import {
  type Correction,
  type DocumentCorrections,
  entitiesNamedBy,
  NEW_ENTITY,
} from '../../project/corrections/format.ts';
import type { ReportDocument, ShownMention } from '../../report/html/projection-data.ts';
import { type Entries, newId, type Values } from '../common/work.ts';
import type { Corpus } from './corpus.ts';
import { type Draft, isInOutput } from './draft.ts';
import { isAddedZero, spanOf } from './outline.ts';

/** The correction that gives a mention this state. A chain that the document lacks is a new entity. */
export function correctionFor(draft: Draft, edit: ShownMention): Correction {
  const { corpus } = draft;
  const given = corpus.mentionById.get(edit.id);
  const { id, remove, origin } = draft.correctionOf(edit.id) ?? {
    id: newId(),
    remove: given && spanOf(corpus, given),
    origin: given ? undefined : corpus.mentionById.get(edit.partners[0])?.origin,
  };
  if (!isInOutput(edit)) return { id, remove };
  const entity = draft.chainsAt(edit.row)[edit.chain]?.name ?? NEW_ENTITY + id + newId();
  return { id, remove, add: { ...spanOf(corpus, edit), entity, zero: isAddedZero(edit) || undefined }, origin };
}

/** Corrections with all that another run needs to find their words and entities. */
export function ofDocument(document: ReportDocument, corrections: Correction[]): DocumentCorrections {
  const { number, id, checksum } = document;
  const named = corrections.flatMap(entitiesNamedBy).filter((name) => name in document.entities);
  const entities = Object.fromEntries(named.map((name) => [name, document.entities[name]]));
  return { number, id, checksum, entities, corrections };
}

// The work has an entry for each correction, and knows its time.

export function keyOf({ number, checksum }: Pick<DocumentCorrections, 'number' | 'checksum'>, id: string): string {
  return `${number} ${checksum} ${id}`;
}

/** The document of this report that a key is about, if its words are the same, and the correction's id. */
export function subjectOfKey(corpus: Corpus, key: string): { document?: ReportDocument; id: string } {
  const [number, checksum, ...id] = key.split(' ');
  const document = corpus.documentByNumber.get(Number(number));
  return { document: document?.checksum === checksum ? document : undefined, id: id.join(' ') };
}

export function valuesOf(document: ReportDocument, corrections: readonly Correction[]): Values<DocumentCorrections> {
  return Object.fromEntries(
    corrections.map((one) => [keyOf(document, one.id), ofDocument(document, [{ ...one, time: undefined }])]),
  );
}

export function entriesOf(documents: readonly DocumentCorrections[]): Entries<DocumentCorrections> {
  return Object.fromEntries(
    documents.flatMap(({ corrections, entities = {}, ...document }) =>
      corrections.map(({ time, ...one }) => {
        const named = entitiesNamedBy(one).map((name) => [name, entities[name]]);
        const value = { ...document, entities: Object.fromEntries(named), corrections: [one] };
        return [keyOf(document, one.id), { value, time: time ? Date.parse(time) : 0 }];
      }),
    ),
  );
}

/** The earliest first. What was undone is left out. */
export function correctionsIn(entries: Entries<DocumentCorrections>): DocumentCorrections[] {
  return Object.values(entries)
    .sort((a, b) => a.time - b.time)
    .flatMap(({ value, time }) =>
      value ? { ...value, corrections: [{ ...value.corrections[0], time: stamp(time) }] } : [],
    );
}

export function stamp(time: number): string | undefined {
  return time > 0 ? new Date(time).toISOString() : undefined;
}
