import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { AntecedeError, fileError } from './errors.ts';
import { truePath } from './file-identity.ts';
import { removedAtExit } from './temporary.ts';

/** The locks of this process, whose number an earlier run in a container may have had too. */
const held = new Set<string>();

/**
 * Runs `work` unless another run holds `output`. The lock names its process. One that is renewed on a timer would
 * lapse while the main thread computes.
 */
export async function withLock<T>(output: string, work: () => Promise<T>): Promise<T> {
  const file = `${await truePath(output)}.antecede-lock`;
  if (held.has(file)) throw inUse(output, file, 'this process');
  held.add(file);
  try {
    await acquire(file, output).catch((error) => Promise.reject(fileError(error, output)));
    return await work().finally(removedAtExit(file).remove);
  } finally {
    held.delete(file);
  }
}

async function acquire(file: string, output: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  for (;;) {
    try {
      return await writeFile(file, `${process.pid} ${hostname()}\n`, { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const [pid, host] = (await readFile(file, 'utf8').catch(() => '')).trim().split(' ');
    if (host !== hostname() || isRunning(Number(pid)))
      throw inUse(output, file, host ? `process ${pid} on ${host}` : 'just started');
    await rm(file, { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function inUse(output: string, file: string, holder: string): AntecedeError {
  return new AntecedeError('FILE_ACCESS', `another run is writing here (${holder})`, {
    file: output,
    hint: `wait for it, or name another output; if that run has died, remove ${file}`,
  });
}
