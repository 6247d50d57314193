import { type BigIntStats, fstatSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';

const STANDARD_STREAMS = { read: 0, write: 1 } as const;
const IGNORES_CASE = process.platform === 'win32' || process.platform === 'darwin';

/** The path without links, as far as it exists. */
export async function truePath(path: string): Promise<string> {
  return realpath(path).catch(async () => {
    const folder = dirname(path);
    return folder === path ? resolve(path) : join(await truePath(folder), basename(path));
  });
}

function statusOf(path: string, use: keyof typeof STANDARD_STREAMS): Promise<BigIntStats | undefined> {
  const ask = async (): Promise<BigIntStats> =>
    path === '-' ? fstatSync(STANDARD_STREAMS[use], { bigint: true }) : stat(path, { bigint: true });
  return ask().catch(() => undefined);
}

/**
 * The same for every name of a file: another spelling, a symbolic or hard link, or `-` where the shell has redirected
 * that. A device such as /dev/null has none, since writing to it replaces nothing.
 */
export async function fileIdentity(path: string, use: keyof typeof STANDARD_STREAMS): Promise<string | undefined> {
  const status = await statusOf(path, use);
  if (path === '-' && !status?.isFile()) return use;
  if (status && !status.isFile() && !status.isDirectory()) return undefined;
  // Some network file systems give every file the number 0.
  if (status?.ino) return `${status.dev}:${status.ino}`;
  const spelled = await truePath(path);
  return IGNORES_CASE ? spelled.normalize().toLowerCase() : spelled;
}
