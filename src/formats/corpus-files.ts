import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { AntecedeError, fileError } from '../support/errors.ts';
import type { Format } from './format.ts';
import { formatByExtension, hasExtensionOf, isPlainText } from './registry.ts';

/**
 * The corpus files of a folder in natural order: its own or, if it has none, those of the folders in it.
 * Plain text counts only where nothing is annotated, since beside annotation it is a README or brat's text.
 */
export async function corpusFilesIn(folder: string, format?: Format): Promise<string[]> {
  const choices: ((file: string) => boolean)[] = format
    ? [(file) => hasExtensionOf(format, file), () => true]
    : [isAnnotated, (file) => formatByExtension(file) !== undefined];
  for (const isChosen of choices) {
    const files = await filesUnder(folder, isChosen);
    if (files.length > 0) return files;
  }
  throw new AntecedeError('FILE_ACCESS', 'the folder has no corpus files', {
    file: folder,
    hint: 'check the path; if the files have an unusual extension, name their format',
  });
}

function isAnnotated(file: string): boolean {
  const format = formatByExtension(file);
  return format !== undefined && !isPlainText(format);
}

async function filesUnder(folder: string, isChosen: (file: string) => boolean): Promise<string[]> {
  const listed = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw fileError(error, folder);
  });
  const naturalOrder = new Intl.Collator('en', { numeric: true });
  const entries = listed
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => naturalOrder.compare(a.name, b.name) || (a.name < b.name ? -1 : 1));
  const own = entries.filter((entry) => !entry.isDirectory() && isChosen(entry.name));
  if (own.length > 0) return own.map(({ name }) => join(folder, name));
  const below: string[][] = [];
  for (const entry of entries) {
    if (entry.isDirectory()) below.push(await filesUnder(join(folder, entry.name), isChosen));
  }
  return below.flat();
}
