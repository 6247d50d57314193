import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BIN } from '../test/support/environment.ts';

export interface Cost {
  wallSeconds: number;
  cpuSeconds: number;
  peakMiB: number;
  stdout: string;
}

const folder = mkdtempSync(join(tmpdir(), 'antecede-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

export const scratch = (name: string): string => join(folder, name);

/** Runs a program under GNU time. */
export function measure(program: string, args: string[]): Cost {
  const usage = scratch('usage');
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync('time', ['-o', usage, '-f', '%U %S %M', program, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const wallSeconds = (performance.now() - started) / 1000;
  if (error) throw new Error('the benchmarks need GNU time on the PATH', { cause: error });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stderr}`);
  const [user, system, kibibytes] = readFileSync(usage, 'utf8').trim().split(' ').map(Number);
  return { wallSeconds, cpuSeconds: user + system, peakMiB: kibibytes / 1024, stdout };
}

export const measureAntecede = (args: string[]): Cost => measure(process.execPath, [BIN, ...args]);

/** Runs the tasks in turn, an odd number of times, and gives each one's median run by wall time. */
export function medianCosts(rounds: number, tasks: readonly (() => Cost)[]): Cost[] {
  const runs = Array.from({ length: rounds }, () => tasks.map((task) => task()));
  return tasks.map((_, at) => runs.map((run) => run[at]).sort((a, b) => a.wallSeconds - b.wallSeconds)[rounds >> 1]);
}

export function describeCost({ wallSeconds, cpuSeconds, peakMiB }: Cost): string {
  return `${cpuSeconds.toFixed(2)} s CPU, ${wallSeconds.toFixed(2)} s wall, ${peakMiB.toFixed(0)} MiB`;
}
