import {
  CORRECTIONS_FORMAT,
  CORRECTIONS_VERSION,
  type CorrectionsFile,
  type DocumentCorrections,
} from '../../project/corrections/format.ts';
import type { ShownMention } from '../../report/html/projection-data.ts';
import { groupBy } from '../../support/collections.ts';
import { downloadJson, downloadTable } from '../common/download.ts';
import type { Entries } from '../common/work.ts';
import { type Corpus, documentName, passageText } from './corpus.ts';
import { ofDocument, stamp, subjectOfKey } from './corrections.ts';
import type { Draft } from './draft.ts';

/**
 * The file holds all corrections that the run was given too, so that it replaces the last one. It also names those
 * that were undone, which an earlier export may have.
 */
export function exportCorrections({ corpus, corrections }: Draft, entries: Entries<DocumentCorrections>): void {
  const undone = Object.entries(entries).flatMap(([key, { value, time }]) => {
    const { document, id } = subjectOfKey(corpus, key);
    return document && !value ? ofDocument(document, [{ id, time: stamp(time) }]) : [];
  });
  const own = [...corrections].map(([document, made]) => ofDocument(document, made));
  downloadCorrections(corpus.header.target, [...corpus.header.otherCorrections, ...own, ...undone]);
}

export function downloadCorrections(target: string, entries: readonly DocumentCorrections[]): void {
  const filled = entries.filter(({ corrections }) => corrections.length > 0).sort((a, b) => a.number - b.number);
  const documents = [...groupBy(filled, ({ number, checksum }) => `${number} ${checksum}`).values()].map((all) => ({
    ...all[0],
    entities: Object.assign({}, ...all.map(({ entities }) => entities)),
    corrections: all.flatMap(({ corrections }) =>
      corrections.map(({ formerly: _, id, time, ...said }) => ({ id, time, ...said })),
    ),
  }));
  const file: CorrectionsFile = { format: CORRECTIONS_FORMAT, version: CORRECTIONS_VERSION, target, documents };
  downloadJson('corrections.json', file);
}

export function exportList(corpus: Corpus, mentions: readonly ShownMention[]): void {
  const header = 'document sentence side mention entity type reason confidence link factor context found_by'.split(' ');
  const rows = mentions.map((mention) => {
    const { row, role, chain, type = '', reason = '', confidence = '', error, side = '' } = mention;
    const passage = corpus.passageOf(mention);
    const place = [documentName(corpus.documentOf(row)), `${passage.number}`, role];
    const facts = [`${chain + 1}`, type, reason, `${confidence}`, error?.kind ?? '', error?.factor ?? ''];
    return [...place, corpus.textOf(mention), ...facts, passageText(passage), side];
  });
  downloadTable('mentions.tsv', [header, ...rows]);
}
