import { lstat, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheFolder, mostVectorBytes, preparedFolder, vectorFolder } from '../encoder/cache-folder.ts';
import { MOST_PREPARED_BYTES } from '../encoder/prepared.ts';
import { fileError } from '../support/errors.ts';

export interface CachePart {
  folder: string;
  files: number;
  bytes: number;
}

export interface CacheResult {
  folder: string;
  /** The word vectors of the texts that were read. */
  vectors: CachePart & { mostBytes: number };
  /** What is made from an encoder's files, so that it starts quickly. */
  prepared: CachePart & { mostBytes: number };
}

/** What was removed. */
export interface CacheClearResult {
  folder: string;
  vectors: CachePart;
  prepared: CachePart;
}

export async function cache(): Promise<CacheResult> {
  return {
    folder: cacheFolder(),
    vectors: { ...(await measured(vectorFolder())), mostBytes: mostVectorBytes() },
    prepared: { ...(await measured(preparedFolder())), mostBytes: MOST_PREPARED_BYTES },
  };
}

/** Downloaded models stay, since other programs share them. Runs that are under way lose only time. */
export async function cacheClear(): Promise<CacheClearResult> {
  return { folder: cacheFolder(), vectors: await emptied(vectorFolder()), prepared: await emptied(preparedFolder()) };
}

function measured(folder: string): Promise<CachePart> {
  return visitFiles(folder, async () => {});
}

/** Folders stay: one may be a link to another disk, or be written to by another run. */
function emptied(folder: string): Promise<CachePart> {
  return visitFiles(folder, (file) => rm(file, { force: true }));
}

/** The files on the shelves of a `FileCache`. Others in the folder are not ours. */
async function visitFiles(folder: string, visit: (file: string) => Promise<void>): Promise<CachePart> {
  const part = { folder, files: 0, bytes: 0 };
  try {
    for (const shelf of (await unlessGone(readdir(folder))) ?? []) {
      if (!/^[0-9a-f]$/.test(shelf)) continue;
      for (const name of (await unlessGone(readdir(join(folder, shelf)))) ?? []) {
        const file = join(folder, shelf, name);
        const status = await unlessGone(lstat(file));
        if (!status?.isFile()) continue;
        await visit(file);
        part.files++;
        part.bytes += status.size;
      }
    }
  } catch (error) {
    throw fileError(error, folder);
  }
  return part;
}

function unlessGone<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error) => (['ENOENT', 'ENOTDIR'].includes(error.code) ? undefined : Promise.reject(error)));
}
