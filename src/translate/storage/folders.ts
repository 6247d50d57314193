import { renameSync } from 'node:fs';
import { readdir, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { AntecedeError, fileError } from '../../support/errors.ts';
import { inheritPermissions } from '../../support/replacing.ts';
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
    for (const name of [...(await readdir(draft)), '.']) {
      const replaced = await stat(join(existing, name)).catch(() => undefined);
      if (replaced) await inheritPermissions(join(draft, name), replaced);
    }
    const old = temporaryPath(dirname(existing));
    // No signal handler may run between the two steps: it would remove the old folder with the new one not in place.
    renameSync(existing, old.path);
    try {
      renameSync(draft, existing);
    } catch (error) {
      renameSync(old.path, existing);
      throw error;
    }
    old.remove();
  } catch (error) {
    throw fileError(error, folder);
  }
}
