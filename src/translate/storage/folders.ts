import { readdir, realpath, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { AntecedeError, fileError } from '../../support/errors.ts';
import { temporaryPath } from '../../support/temporary.ts';

/** Refuses a folder that holds anything but `ownFiles`, since replacing it would lose that. */
export async function checkReplaceable(folder: string, ownFiles: readonly string[]): Promise<void> {
  const names = await readdir(folder).catch((error) => {
    if (error.code === 'ENOENT') return [];
    throw fileError(error, folder);
  });
  const foreign = names.find((name) => !ownFiles.includes(name));
  if (foreign === undefined) return;
  throw new AntecedeError('FILE_ACCESS', `the folder holds "${foreign}", which is no part of a model`, {
    file: folder,
    hint: 'name a new or empty folder',
  });
}

/** Puts a finished folder in the place of `folder`, which `checkReplaceable` has passed. */
export async function moveInto(draft: string, folder: string): Promise<void> {
  const existing = await realpath(folder).catch(() => undefined);
  try {
    if (existing === undefined) return await rename(draft, folder);
    const old = temporaryPath(dirname(existing)).path;
    await rename(existing, old);
    await rename(draft, existing).catch((error) => rename(old, existing).then(() => Promise.reject(error)));
    await rm(old, { recursive: true });
  } catch (error) {
    throw fileError(error, folder);
  }
}
