import type { Document } from '../../../document/model.ts';
import type { Documents } from '../format.ts';
import type { Dropped } from './dropped.ts';

/** Starts the name of a file, to keep the documents in order. */
export const ORDER_PREFIX: RegExp = /^\d+--/;

/** In code points, so that a name stays within what file systems allow. */
const LONGEST_ID = 60;

/** The name of a document's own file, without an extension. */
export function documentFileStem({ id, index }: Document): string {
  const name = [...(id || 'document').replace(/[^\p{L}\p{N}_.-]/gu, '_')].slice(0, LONGEST_ID).join('');
  return `${String(index + 1).padStart(5, '0')}--${name}`;
}

/** The same documents, for a file that will hold them as one text. */
export async function* losingBoundaries(documents: Documents, dropped: Dropped): AsyncGenerator<Document> {
  let isFirst = true;
  for await (const document of documents) {
    if (!isFirst) dropped.add('document boundary (a folder keeps it)', 'document boundaries (a folder keeps them)');
    isFirst = false;
    yield document;
  }
}
