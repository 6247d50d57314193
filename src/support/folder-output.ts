import { mkdir, readdir, rename, stat } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { AntecedeError, fileError } from './errors.ts';
import { temporaryPath } from './temporary.ts';

/** Whether the path is spelled as a folder's. Windows has two separators. */
export function namesFolder(path: string): boolean {
  return path.endsWith('/') || path.endsWith(sep);
}

/** Lets `fill` write files into a draft, and only then puts them in the folder. Other files there stay. */
export async function writeIntoFolder(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const existing = await stat(folder).catch(() => undefined);
  if (folder === '-' || existing?.isDirectory() === false) {
    throw new AntecedeError('BAD_CALL', 'this output is a folder of files', { hint: 'name a folder with { output }' });
  }
  const draft = temporaryPath(existing ? folder : dirname(resolve(folder)));
  try {
    await mkdir(draft.path);
    await fill(draft.path);
    await (existing ? moveContent(draft.path, folder) : rename(draft.path, folder));
  } catch (error) {
    throw fileError(error, folder);
  } finally {
    draft.remove();
  }
}

async function moveContent(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    await (entry.isDirectory() ? moveContent : rename)(join(from, entry.name), join(to, entry.name));
  }
}
