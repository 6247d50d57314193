import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { BIN, PYTHON } from './environment.ts';

const folder = mkdtempSync(join(tmpdir(), 'antecede-test-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** A path in a new temporary folder; the file is written if `content` is given. */
export function scratch(name: string, content?: string | Uint8Array) {
  const path = join(mkdtempSync(join(folder, 't')), name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

const spawn = (program: string, args: string[], input?: string) =>
  spawnSync(program, args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });

/** Runs the built command line. */
export const antecede = (args: string[], input?: string) => spawn(process.execPath, [BIN, ...args], input);

export const python = (args: string[], input?: string) => spawn(PYTHON, args, input);

/** A reporter that keeps what it is told. */
export function recorder() {
  const warnings: string[] = [];
  const infos: string[] = [];
  return {
    warnings,
    infos,
    warn: (message: string) => void warnings.push(message),
    info: (message: string) => void infos.push(message),
    progress: () => ({ advance() {}, finish() {} }),
  };
}
