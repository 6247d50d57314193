import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { AntecedeError, fileError } from '../../support/errors.ts';
import { isSegmentFormat } from '../segments/formats.ts';
import { sampleOf } from '../segments/plain/structured-text.ts';
import type { Format } from './format.ts';
import { formatByExtension, formatNamed, hasExtensionOf, isPlainText } from './registry.ts';

type FileTest = (file: string) => boolean | Promise<boolean>;

/** Files with these extensions lie beside many a corpus, as its settings and statistics. */
const COMMON_EXTENSION = /\.(json|tsv)(\.gz)?$/i;

/**
 * The corpus files of a folder in natural order: its own or, if it has none, those of the folders in it.
 * Plain text counts only where nothing is annotated, since beside annotation it is a README or brat's text.
 */
export async function corpusFilesIn(folder: string, format?: Format): Promise<string[]> {
  const choices: FileTest[] = format
    ? [(file) => hasExtensionOf(format, file), () => true]
    : [isAnnotated, isAnnotatedByContent, isText, (file) => formatByExtension(file) !== undefined];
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
  const format = COMMON_EXTENSION.test(file) ? undefined : formatByExtension(file);
  return format !== undefined && !isPlainText(format) && !isSegmentFormat(format.name);
}

/** INCEpTION exports each document's state before anyone annotated it, too. */
async function isAnnotatedByContent(file: string): Promise<boolean> {
  if (!COMMON_EXTENSION.test(file) || basename(file).startsWith('INITIAL_CAS.')) return false;
  const start = await sampleOf(file);
  return ['webanno', 'jsonlines'].some((name) => formatNamed(name).recognizes?.(start));
}

function isText(file: string): boolean {
  const format = formatByExtension(file);
  return format !== undefined && isPlainText(format);
}

async function filesUnder(folder: string, isChosen: FileTest): Promise<string[]> {
  const listed = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw fileError(error, folder);
  });
  const naturalOrder = new Intl.Collator('en', { numeric: true });
  const entries = listed
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => naturalOrder.compare(a.name, b.name) || (a.name < b.name ? -1 : 1));
  const own: string[] = [];
  for (const entry of entries) {
    if (!entry.isDirectory() && (await isChosen(join(folder, entry.name)))) own.push(join(folder, entry.name));
  }
  if (own.length > 0) return own;
  const below: string[][] = [];
  for (const entry of entries) {
    if (entry.isDirectory()) below.push(await filesUnder(join(folder, entry.name), isChosen));
  }
  return below.flat();
}
