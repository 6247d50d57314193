import { buffer } from 'node:stream/consumers';
import { corpusFormat } from '../formats/corpora/corpus.ts';
import { isFolder } from '../formats/corpora/files/folder.ts';
import type { TextResult } from '../pipeline/results/text-result.ts';
import { readBytes } from '../support/input.ts';
import { writeOutput } from '../support/output.ts';

/** Whether `to` asks for the library's result or for its `resolvedText`, rather than for a corpus. */
export function isResultFormat(to: string | undefined): boolean {
  return /^(json|resolved)$/i.test(to ?? '');
}

/** Gathers a file's documents. Offsets count in the file itself if that is plain text. */
export async function openTextResult(file: string, format: string | undefined): Promise<TextResult> {
  const { TextResult } = await import('../pipeline/results/text-result.ts');
  const isPlain = !(await isFolder(file)) && ['text', 'tokens'].includes(await corpusFormat(file, { format }));
  return new TextResult(isPlain ? (await buffer(readBytes(file))).toString() : undefined);
}

export function writeResult(
  output: string,
  to: string | undefined,
  result: object,
  resolvedText: string,
): Promise<void> {
  return writeOutput(output, to?.toLowerCase() === 'json' ? `${JSON.stringify(result, null, 2)}\n` : resolvedText);
}
