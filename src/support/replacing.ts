import { createReadStream, createWriteStream, type Stats } from 'node:fs';
import { chmod, chown, realpath, rename, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

/** Gives `draft` the owner and the mode of `old`. False if the system does not let this user give a file away. */
export async function inheritPermissions(draft: string, old: Stats): Promise<boolean> {
  const own = await stat(draft);
  const isOwned = (own.uid === old.uid && own.gid === old.gid) || (await succeeds(chown(draft, old.uid, old.gid)));
  // Some file systems have no modes.
  await succeeds(chmod(draft, old.mode));
  return isOwned;
}

const succeeds = (attempt: Promise<void>): Promise<boolean> =>
  attempt.then(
    () => true,
    () => false,
  );

/** Puts a finished draft in the place of a file, which keeps its mode, its owner and the links to it. */
export async function putInPlace(draft: string, file: string): Promise<void> {
  const old = await stat(file).catch(() => undefined);
  if (!old) return rename(draft, file);
  if (await inheritPermissions(draft, old)) return rename(draft, await realpath(file));
  // Another user's file stays theirs only if it is written into.
  await pipeline(createReadStream(draft), createWriteStream(file));
}
