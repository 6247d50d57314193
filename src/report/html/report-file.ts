import { mkdir, realpath, rename, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { AntecedeError, fileError } from '../../support/errors.ts';
import { writeOutput } from '../../support/output.ts';
import { temporaryPath } from '../../support/temporary.ts';
import { type Page, pageHtml } from './page.ts';

/** Writes the page beside its place, where it waits for the work to succeed. */
export type DraftPage = (page: Page) => Promise<void>;

/**
 * Runs `work`, which drafts a page if the options have a `report`. The page appears only after the work. A path that
 * cannot be written, or that is one of `inputs` or stands in another option, is refused before it.
 */
export async function withReportFile<T>(
  { report: file, ...options }: { report?: string; output?: string },
  inputs: readonly string[],
  work: (draft?: DraftPage) => Promise<T>,
): Promise<T> {
  if (file === undefined) return work();
  const named = Object.values(options)
    .flat()
    .filter((value) => typeof value === 'string');
  const destination = await destinationOf(file, [...inputs, ...named]);
  const folder = temporaryPath(dirname(destination));
  const draft = join(folder.path, basename(destination));
  const blamed = (error: unknown): never => {
    throw fileError(error, file);
  };
  try {
    await mkdir(folder.path).catch(blamed);
    const result = await work((page) => writeOutput(draft, pageHtml(page)));
    await rename(draft, destination).catch(blamed);
    return result;
  } finally {
    folder.remove();
  }
}

async function destinationOf(file: string, others: readonly string[]): Promise<string> {
  const existing = await stat(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw fileError(error, file);
  });
  const hint = 'give the page a name of its own, such as report.html';
  if (file === '-' || file === '' || file.endsWith('/') || (existing && !existing.isFile())) {
    throw new AntecedeError('BAD_CALL', `the page must go to a file, and "${file}" is none`, { hint });
  }
  const destination = await truePath(file);
  const taken = await Promise.all(others.map(truePath));
  if (!taken.includes(destination)) return destination;
  throw new AntecedeError('BAD_CALL', 'the page would replace another file of this run', { file, hint });
}

function truePath(file: string): Promise<string> {
  return realpath(file).catch(() => resolve(file));
}
