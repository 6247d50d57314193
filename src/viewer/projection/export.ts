import {
  CORRECTIONS_FORMAT,
  CORRECTIONS_VERSION,
  type Correction,
  type CorrectionsFile,
  NEW_ENTITY,
  type Span,
} from '../../project/corrections/format.ts';
import type { ReportDocument, ShownMention } from '../../report/html/projection-data.ts';
import { append } from '../../support/collections.ts';
import { download, downloadTable } from '../common/download.ts';
import { type Corpus, documentName, passageText } from './corpus.ts';
import { type Draft, isInOutput } from './draft.ts';

/** Successive edits of one mention make one correction. */
export function finalEdits(edits: readonly ShownMention[]): ShownMention[] {
  return edits.filter((edit, at) => edit.id !== edits[at + 1]?.id);
}

/** The file holds the corrections that the run applied too, so that it replaces the last one. */
export function exportCorrections({ corpus, edits }: Draft): void {
  const made = new Map<ReportDocument, Correction[]>();
  const latest = new Map<number, ShownMention>();
  for (const edit of finalEdits(edits)) {
    const correction = correctionOf(corpus, latest.get(edit.id) ?? corpus.mentionById.get(edit.id), edit);
    if (correction.remove || correction.add) append(made, corpus.documentOf(edit.row), correction);
    latest.set(edit.id, edit);
  }
  const documents = corpus.documents
    .map((document) => {
      const { number, id, checksum, corrections } = document;
      return { number, id, checksum, corrections: [...corrections, ...(made.get(document) ?? [])] };
    })
    .filter(({ corrections }) => corrections.length > 0);
  const { target } = corpus.header;
  const file: CorrectionsFile = { format: CORRECTIONS_FORMAT, version: CORRECTIONS_VERSION, target, documents };
  download('corrections.json', `${JSON.stringify(file, null, 2)}\n`);
}

function correctionOf(corpus: Corpus, before: ShownMention | undefined, after: ShownMention): Correction {
  const remove = before && isInOutput(before) ? spanOf(corpus, before) : undefined;
  if (!isInOutput(after)) return { remove };
  const add = { ...spanOf(corpus, after), entity: chainName(corpus.documentOf(after.row), after.chain) };
  return { remove, add, origin: remove ? undefined : corpus.mentionById.get(after.partners[0])?.origin };
}

function spanOf(corpus: Corpus, mention: ShownMention): Span {
  const { number, start, ids } = corpus.passageOf(mention);
  const nodes = mention.places.map((place) => ids?.[place - start] ?? place - start + 1).join(' ');
  return { sentence: number, nodes, text: corpus.textOf(mention) };
}

function chainName({ chains }: ReportDocument, chain: number): string {
  if (chain < chains.length) return chains[chain].name;
  const numbers = chains.map(({ name }) => (name.startsWith(NEW_ENTITY) && Number(name.slice(NEW_ENTITY.length))) || 0);
  return `${NEW_ENTITY}${numbers.reduce((a, b) => Math.max(a, b), 0) + chain - chains.length + 1}`;
}

export function exportList(corpus: Corpus, mentions: readonly ShownMention[]): void {
  const header = 'document sentence side mention entity type reason confidence link factor context'.split(' ');
  const rows = mentions.map((mention) => {
    const { row, role, chain, type = '', reason = '', confidence = '', error } = mention;
    const passage = corpus.passageOf(mention);
    const place = [documentName(corpus.documentOf(row)), `${passage.number}`, role];
    const facts = [`${chain + 1}`, type, reason, `${confidence}`, error?.kind ?? '', error?.factor ?? ''];
    return [...place, corpus.textOf(mention), ...facts, passageText(passage)];
  });
  downloadTable('mentions.tsv', [header, ...rows]);
}
