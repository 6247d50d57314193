import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, stat } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { AntecedeError, fileError } from './errors.ts';
import { putInPlace } from './replacing.ts';
import { temporaryPath } from './temporary.ts';

/** Whether the path is spelled as a folder's. Windows has two separators. */
export function namesFolder(path: string): boolean {
  return path.endsWith('/') || path.endsWith(sep);
}

/**
 * Lets `fill` write files into a draft, and only then puts them in the folder. The user did not name the files that are
 * there, so one gets other content only if `mayReplace` says so.
 */
export async function writeIntoFolder(
  folder: string,
  fill: (draft: string) => Promise<void>,
  mayReplace: (file: string) => boolean | Promise<boolean> = () => false,
): Promise<void> {
  const existing = await stat(folder).catch(() => undefined);
  if (folder === '-' || existing?.isDirectory() === false) {
    throw new AntecedeError('BAD_CALL', 'this output is a folder of files', { hint: 'name a folder with { output }' });
  }
  const draft = temporaryPath(existing ? folder : dirname(resolve(folder)));
  try {
    await mkdir(draft.path);
    await fill(draft.path);
    if (!existing) return await rename(draft.path, folder);
    const moves: [from: string, to: string][] = [];
    for (const name of await readdir(draft.path, { recursive: true })) {
      const [from, to] = [join(draft.path, name), join(folder, name)];
      if ((await stat(from)).isDirectory()) continue;
      if (!existsSync(to) || (await mayReplace(to))) moves.push([from, to]);
      else if (!(await readFile(from)).equals(await readFile(to))) throw unnamedFile(to, 'name a new or empty folder');
    }
    for (const [from, to] of moves) {
      await mkdir(dirname(to), { recursive: true });
      await putInPlace(from, to);
    }
  } catch (error) {
    throw fileError(error, folder);
  } finally {
    draft.remove();
  }
}

/** The refusal to write a file that only comes with the output. */
export function unnamedFile(file: string, remedy: string): AntecedeError {
  const cause = 'the output would replace this file with other content';
  return new AntecedeError('BAD_CALL', cause, { file, hint: `${remedy}, or remove the file if you do not need it` });
}
