import type { Document } from '../document/model.ts';
import { type Reporter, SILENT } from '../support/reporter.ts';
import { conllu } from './conllu/format.ts';
import type { Documents, ReadOptions } from './format.ts';

export function readCorpus(path: string, options: ReadOptions = {}): AsyncIterable<Document> {
  return conllu.read(path, options, 0);
}

export async function writeCorpus(
  path: string,
  documents: Documents,
  options: { format?: string; reporter?: Reporter } = {},
): Promise<void> {
  await conllu.write?.(path, documents, options.reporter ?? SILENT);
}
