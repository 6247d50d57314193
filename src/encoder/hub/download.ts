import { constants, rmSync } from 'node:fs';
import { mkdir, open, rm, stat, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { onExit } from 'signal-exit';
import { sum } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import { readConfig, readJson } from '../config.ts';
import type { ModelCache } from './cache.ts';
import { hasChecksum } from './checksum.ts';
import { requireFile, requireWeights } from './choose-files.ts';
import { HubClient, type RemoteFile } from './client.ts';
import { CONFIG_FILE, type HubModel, TOKENIZER_FILE } from './model.ts';

const MEGABYTE = 1e6;
const LOCK_POLL_MS = 250;
/** A lock is this old only if its process was killed. */
const LOCK_STALE_MS = 10_000;
const SPACE_HINT = 'free some space, or set HF_HOME to a folder on another disk; what was downloaded is kept';

interface Download {
  client: HubClient;
  cache: ModelCache;
  reporter: Reporter;
}

/** Brings what is missing or damaged of a model into the cache, and gives the folder and the weights. */
export async function downloadModel(
  model: HubModel,
  cache: ModelCache,
  reporter: Reporter,
): Promise<{ folder: string; weights: string }> {
  const client = new HubClient(model.name, reporter);
  try {
    const config = await requireFile(client, model, [CONFIG_FILE]);
    // A branch may move while we download.
    const commit = { ...model, revision: config.revision };
    const folder = dirname(cache.pathOf(config));
    const download = { client, cache, reporter };
    return await alone(model, download, async () => {
      if (!(await cache.adopt(config))) await fetchFile(config, download);
      const weights = await requireWeights(client, commit, await readJson(cache.pathOf(config)));
      // Refuses settings that are missing or invalid.
      await readConfig(folder);
      await fetchAll(model, [await requireFile(client, commit, [TOKENIZER_FILE]), weights], download);
      if (commit.revision !== model.revision) await cache.setBranch(model.revision, commit.revision);
      return { folder, weights: cache.pathOf(weights) };
    });
  } catch (error) {
    throw cacheFault(error, cache);
  } finally {
    await client.close();
  }
}

/** Runs `work` once no other process is downloading the model. */
async function alone<Result>(
  model: HubModel,
  { cache, reporter }: Download,
  work: () => Promise<Result>,
): Promise<Result> {
  await mkdir(dirname(cache.lock), { recursive: true });
  // If the lock is lost, as when a laptop sleeps, two processes write the same bytes to the same places.
  const options = { lockfilePath: cache.lock, realpath: false, stale: LOCK_STALE_MS, onCompromised() {} };
  for (let attempt = 0; ; attempt++) {
    const release = await lock(cache.lock, options).catch((error) => {
      if (error.code !== 'ELOCKED') throw error;
    });
    if (release) {
      // The library's own handler comes too late if another one ends the process.
      const forget = onExit(() => rmSync(cache.lock, { recursive: true, force: true }));
      return work().finally(() => {
        forget();
        return release().catch(() => {});
      });
    }
    if (attempt === 0) reporter.info(`waiting for another process that is downloading ${model.name}`);
    await sleep(LOCK_POLL_MS);
  }
}

async function fetchAll(model: HubModel, files: readonly RemoteFile[], download: Download): Promise<void> {
  const { cache, reporter } = download;
  const missing: RemoteFile[] = [];
  let had = 0;
  for (const file of files) {
    if (await cache.adopt(file)) continue;
    missing.push(file);
    had += await resumePoint(file, cache);
  }
  if (missing.length === 0) return;
  const total = sum(missing, ({ size }) => size ?? 0);
  const { bavail, bsize, blocks } = await statfs(cache.folder);
  // Some network disks report no size at all.
  if (blocks > 0 && total - had > bavail * bsize) {
    const cause = `${model.name} needs ${inUnits(total - had)}, and the disk has ${inUnits(bavail * bsize)} free`;
    throw new AntecedeError('FILE_ACCESS', cause, { file: cache.folder, hint: SPACE_HINT });
  }
  const amount = had > 0 ? `the last ${inUnits(total - had)} of ${inUnits(total)}` : inUnits(total);
  reporter.info(
    `downloading ${model.name}${total > 0 ? ` (${amount})` : ''} to ${cache.folder}; later runs use this copy`,
  );
  const progress = reporter.progress('downloading the encoder', (total - had) / MEGABYTE || undefined);
  const forget = onExit(() =>
    reporter.warn('the download was interrupted; the next run goes on from where it stopped'),
  );
  try {
    for (const file of missing) await fetchFile(file, download, (bytes) => progress.advance(bytes / MEGABYTE));
  } finally {
    forget();
    progress.finish();
  }
}

/** The bytes that an earlier run left. Without a checksum, nothing shows that they are of the same file. */
async function resumePoint(file: RemoteFile, cache: ModelCache): Promise<number> {
  const { size = 0 } = (await stat(cache.partOf(file)).catch(() => undefined)) ?? {};
  return file.checksum && size <= (file.size ?? 0) ? size : 0;
}

async function fetchFile(file: RemoteFile, download: Download, advance?: (bytes: number) => void): Promise<void> {
  const { client, cache } = download;
  const part = cache.partOf(file);
  const start = await resumePoint(file, cache);
  await mkdir(dirname(part), { recursive: true });
  const output = await open(part, constants.O_WRONLY | constants.O_CREAT | (start === 0 ? constants.O_TRUNC : 0));
  try {
    let position = start;
    for await (const chunk of client.read(file, start)) {
      // A write to a disk that is nearly full takes only a part, and the next one fails.
      for (let at = 0; at < chunk.length; )
        at += (await output.write(chunk, at, undefined, position + at)).bytesWritten;
      position += chunk.length;
      advance?.(chunk.length);
    }
  } finally {
    await output.close();
  }
  if (!file.checksum || (await hasChecksum(part, file.checksum))) return cache.complete(file);
  await rm(part);
  // The fault may lie in what the earlier run left.
  if (start > 0) return fetchFile(file, download);
  throw new AntecedeError('BAD_FORMAT', `the downloaded ${file.name} has a wrong checksum, and was thrown away`, {
    hint: 'run the command again; if it fails again, a proxy or the mirror in HF_ENDPOINT alters the file',
  });
}

function inUnits(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= MEGABYTE ? ['MB', MEGABYTE] : ['kB', 1e3];
  return `${(bytes / size).toFixed(1)} ${unit}`;
}

/** The usual remedies name an output, which the user chose. Here it is a variable that chooses the place. */
function cacheFault(error: unknown, { folder }: ModelCache): unknown {
  const { errno, code = '', message } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const isFull = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code);
  return new AntecedeError('FILE_ACCESS', isFull ? 'the disk is full' : `cannot store the model: ${message}`, {
    file: folder,
    hint: isFull ? SPACE_HINT : 'set HF_HOME to a folder that you may write to',
  });
}
