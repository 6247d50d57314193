import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from './support/environment.ts';
import { noEncoder } from './support/models.ts';
import { scratch } from './support/run.ts';

function copyOfCheckout() {
  const folder = scratch('checkout');
  for (const name of ['src', 'resources', 'examples', 'package.json', 'tsconfig.json', 'tsdown.config.ts']) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

function run(script: string, cwd: string) {
  const call = ['-ec', `antecede() { "${process.execPath}" dist/antecede.js "$@"; }\n${script}`];
  const { status, stdout, stderr } = spawnSync('bash', call, { cwd, encoding: 'utf8' });
  expect(status, `${script}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** A block that starts with `// PATH` is that file, and one with `// PATH, in LIST` is a new entry of that list. */
function addCode(code: string, folder: string) {
  const [, path, list] = /^\/\/ ([\w/-]+\.ts)(?:, in (\w+))?\n/.exec(code) ?? [];
  if (!path) return;
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  const start = new RegExp(`const ${list}\\b.*\n`);
  writeFileSync(file, list ? readFileSync(file, 'utf8').replace(start, (line) => line + code) : code);
}

function follow(guide: string) {
  const blocks = [...readFileSync(join(ROOT, `docs/${guide}.md`), 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  const written = (language) => blocks.filter(([, stated]) => stated === language).map(([, , code]) => code);
  const folder = copyOfCheckout();
  for (const code of written('ts')) addCode(code, folder);
  if (written('sh').join().includes('antecede ')) run('node_modules/.bin/tsdown --no-dts --logLevel error', folder);
  const printed = run(written('sh').join(''), folder);
  expect(written('')).not.toEqual([]);
  for (const shown of written('')) expect(printed).toContain(shown);
}

describe('a guide gives the output that it shows', () => {
  it('on adding a format', () => follow('adding-a-format'));
  it('on adding a language', () => follow('adding-a-language'));
  it.skipIf(noEncoder)('on adding a head', () => follow('adding-a-head'));
});
