import { partKey } from '../../formats/corpora/conll2012/parts.ts';
import { append, groupBy } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted } from '../../support/reporter.ts';
import type { PairingOptions, ParallelTextOptions } from '../options.ts';
import { type Contents, documentName, otherRole, type Role } from '../read/surveyed-text.ts';
import { idsWithoutLanguage } from './document-ids.ts';

/** The indexes of a document and of its translation. */
export type DocumentMatch = Record<Role, number>;

/** A document that is left out of a run. */
export interface SkippedDocument {
  file: string;
  /** Its id, or else its place from 1. */
  document: string;
  reason: string;
}

export interface MatchedDocuments {
  /** In the target's order. */
  matches: DocumentMatch[];
  skipped: SkippedDocument[];
}

type Texts = Record<Role, Contents>;
type Settings = Pick<ParallelTextOptions, 'documentMap' | 'skipDocuments'> & Pick<PairingOptions, 'partialTarget'>;
/** For each target document, the index of its source document. */
type Partners = (number | undefined)[];

/** Pairs by the map, then by id, then by id without its language code; where none of these pairs any, by order. */
export async function matchDocuments(texts: Texts, settings: Settings): Promise<MatchedDocuments> {
  const { source, target } = texts;
  const partners: Partners = target.outlines.map(() => undefined);
  const ids = ({ outlines }: Contents): string[][] => outlines.map(({ id }) => [id]);
  const parts = ({ outlines }: Contents): string[][] => outlines.map(({ id }) => (id === '' ? [] : [partKey(id)]));
  if (settings.documentMap !== undefined)
    pairByKeys(partners, await mappedIds(settings.documentMap, texts), ids(target));
  // Documents without ids pair in turn, where others pair by id.
  const known = new Set(source.outlines.map(({ id }) => id));
  if (target.outlines.some(({ id }) => id !== '' && known.has(id))) pairByKeys(partners, ids(source), ids(target));
  pairByKeys(partners, parts(source), parts(target));
  if (partners.includes(undefined) && [source, target].every(({ outlines }) => outlines.some(({ id }) => id !== ''))) {
    pairByKeys(partners, await idsWithoutLanguage(source), await idsWithoutLanguage(target));
  }
  const isByOrder = partners.every((partner) => partner === undefined);
  return checked(texts, isByOrder ? byOrder(texts) : partners, settings);
}

/** Gives each target document that is still alone the first free source document with which it shares a key. */
function pairByKeys(partners: Partners, sourceKeys: readonly string[][], targetKeys: readonly string[][]): void {
  const taken = new Set(partners);
  const byKey = new Map<string, number[]>();
  for (const [index, keys] of [...sourceKeys.entries()].reverse()) for (const key of keys) append(byKey, key, index);
  for (const [index, keys] of targetKeys.entries()) {
    for (const key of keys) {
      const waiting = byKey.get(key) ?? [];
      while (partners[index] === undefined && waiting.length > 0) {
        const candidate = waiting.pop();
        if (!taken.has(candidate)) partners[index] = candidate;
      }
    }
    taken.add(partners[index]);
  }
}

/** For each source document, the target ids that the map gives it. Rows for other corpora do no harm. */
async function mappedIds(file: string, { source, target }: Texts): Promise<string[][]> {
  const { readDocumentMap } = await import('../../formats/links/document-map.ts');
  const written = await readDocumentMap(file);
  const swapped = written.map((row) => ({ source: row.target, target: row.source }));
  const [sourceIds, targetIds] = [source, target].map(({ outlines }) => new Set(outlines.map(({ id }) => id)));
  const rows = [written, swapped].find((all) =>
    all.some((row) => sourceIds.has(row.source) && targetIds.has(row.target)),
  );
  if (!rows) {
    const cause = `no row pairs a document of ${source.path} with one of ${target.path}`;
    throw new AntecedeError('MISMATCH', cause, { file, hint: 'write the ids as the two files have them' });
  }
  const bySource = groupBy(rows, (row) => row.source);
  return source.outlines.map(({ id }) => bySource.get(id)?.map((row) => row.target) ?? []);
}

function byOrder({ source, target }: Texts): Partners {
  if (source.outlines.length === target.outlines.length) return [...source.outlines.keys()];
  const empty = [target, source].find(({ outlines }) => outlines.length === 0);
  if (empty) {
    const hint = 'check the path, and the step that should have written the file';
    throw new AntecedeError('MISMATCH', 'the file has no sentences', { file: empty.path, hint });
  }
  const describe = ({ outlines }: Contents): string =>
    counted(outlines.length, 'document') + (outlines[0].id ? ` (the first is ${outlines[0].id})` : '');
  const cause = `it has ${describe(target)} and ${source.path} has ${describe(source)}, and no ids match`;
  throw new AntecedeError('MISMATCH', cause, {
    file: target.path,
    hint: 'give a document and its translation the same id (`# newdoc id` in CoNLL-U, { targetDocs } for plain text), or pair the ids with { documentMap }',
  });
}

function checked(texts: Texts, partners: Partners, { partialTarget, skipDocuments }: Settings): MatchedDocuments {
  const matches = partners.flatMap((source, target) => (source === undefined ? [] : { source, target }));
  const aloneIn = (role: Role): number[] => {
    const matched = new Set(matches.map((match) => match[role]));
    return [...texts[role].outlines.keys()].filter((index) => !matched.has(index));
  };
  const alone = { source: partialTarget ? [] : aloneIn('source'), target: aloneIn('target') };
  const faulty = (['target', 'source'] as const).filter((role) => alone[role].length > 0);
  if (faulty.length > 0 && !skipDocuments) throw unmatched(texts, alone, faulty[0]);
  const skipped = faulty.flatMap((role) =>
    alone[role].map((index) =>
      skippedDocument(texts[role], index, `it has no counterpart in ${texts[otherRole(role)].path}`),
    ),
  );
  return { matches, skipped };
}

/** A document's own fault is the better reason. */
export function skippedDocument({ path, outlines }: Contents, index: number, reason: string): SkippedDocument {
  const { id, fault } = outlines[index];
  return { file: path, document: id || `${index + 1}`, reason: fault ?? reason };
}

function unmatched(texts: Texts, alone: Record<Role, number[]>, role: Role): AntecedeError {
  const [own, other] = [texts[role], texts[otherRole(role)]];
  const [[first, ...rest], [spare]] = [alone[role], alone[otherRole(role)]];
  const more = rest.length > 0 ? `, nor have ${rest.length} more` : '';
  const leftOver = spare === undefined ? '' : `; there, ${documentName(other, spare)} is left over`;
  const cause = `${documentName(own, first)} has no counterpart in ${other.path}${more}${leftOver}`;
  return new AntecedeError('MISMATCH', cause, {
    file: own.path,
    line: own.outlines[first].line,
    hint: 'give a document and its translation the same id, pair the ids with { documentMap }, or pass over such documents with { skipDocuments }',
  });
}
