import { mkdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { AntecedeError, fileError } from '../../support/errors.ts';
import { truePath } from '../../support/file-identity.ts';
import { namesFolder } from '../../support/folder-output.ts';
import { writeOutput } from '../../support/output.ts';
import { putInPlace } from '../../support/replacing.ts';
import { temporaryPath } from '../../support/temporary.ts';
import { type Page, pageHtml } from './page.ts';

/** Writes the page beside its place, where it waits for the work to succeed. */
export type DraftPage = (page: Page) => Promise<void>;

/**
 * Runs `work`, which drafts a page if the options have a `report`. The page appears only after the work. A path that
 * cannot be written is refused before it.
 */
export async function withReportFile<T>(
  { report: file }: { report?: string },
  work: (draft?: DraftPage) => Promise<T>,
): Promise<T> {
  if (file === undefined) return work();
  const destination = await destinationOf(file);
  const folder = temporaryPath(dirname(destination));
  const draft = join(folder.path, basename(destination));
  const blamed = (error: unknown): never => {
    throw fileError(error, file);
  };
  try {
    await mkdir(folder.path).catch(blamed);
    const result = await work((page) => writeOutput(draft, pageHtml(page)));
    await putInPlace(draft, destination).catch(blamed);
    return result;
  } finally {
    folder.remove();
  }
}

async function destinationOf(file: string): Promise<string> {
  const existing = await stat(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw fileError(error, file);
  });
  const hint = 'give the page a name of its own, such as report.html';
  if (file === '-' || file === '' || namesFolder(file) || (existing && !existing.isFile())) {
    throw new AntecedeError('BAD_CALL', `the page must go to a file, and "${file}" is none`, { hint });
  }
  return truePath(file);
}
