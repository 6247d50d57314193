import {
  CORRECTIONS_FORMAT,
  CORRECTIONS_VERSION,
  type CorrectionsFile,
  type DocumentCorrections,
} from '../../project/corrections/format.ts';
import type { ShownMention } from '../../report/html/projection-data.ts';
import { downloadJson, downloadTable } from '../common/download.ts';
import { type Corpus, documentName, passageText } from './corpus.ts';
import { correctionsOf } from './corrections.ts';
import type { Draft } from './draft.ts';

/** The file holds all corrections that the run was given too, so that it replaces the last one. */
export function exportCorrections({ corpus, edits }: Draft): void {
  const { target, otherCorrections } = corpus.header;
  const documents = [...otherCorrections, ...correctionsOf(corpus, edits)].sort((a, b) => a.number - b.number);
  downloadCorrections(target, documents);
}

export function downloadCorrections(target: string, documents: DocumentCorrections[]): void {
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
