import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BIN, ROOT } from './support/environment.ts';
import { noEncoder } from './support/models.ts';
import { scratch } from './support/run.ts';

const shim = scratch('antecede', `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`);
chmodSync(shim, 0o755);
const env = { ...process.env, PATH: `${dirname(shim)}${delimiter}${process.env.PATH}` };

function codeBlocks(page: string, language: string) {
  const blocks = readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter(([, stated]) => stated === language).map(([, , code]) => code);
}

/** A new folder with a copy of examples/, in which the package is installed. */
function userFolder() {
  const folder = scratch('user');
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/antecede'));
  return folder;
}

/** Runs a page's commands in order. Gives what they printed, and a way to read what they wrote. */
function follow(page: string) {
  const cwd = userFolder();
  const lines = codeBlocks(page, 'sh').flatMap((block) => block.replaceAll('\\\n', '').split('\n'));
  const commands = lines.filter((line) => line.startsWith('antecede '));
  expect(commands).not.toEqual([]);
  let said = '';
  const outputs = commands.map((command) => {
    const { status, stdout, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', command], {
      cwd,
      env,
      encoding: 'utf8',
    });
    expect(status, `${command}\n${stderr}`).toBe(0);
    said += stderr;
    return stdout;
  });
  return { said, printed: outputs.join(''), read: (name: string) => readFileSync(join(cwd, name), 'utf8') };
}

it.skipIf(noEncoder)('runs the commands of the README', () => {
  const parts = codeBlocks('README.md', '')[0].trim().split(/(\d+)/);
  const said = follow('README.md').said.match(parts.map((part, at) => (at % 2 ? '(\\d+)' : part)).join(''));
  // A mention on the threshold depends on the processor.
  const shown = parts.filter((_, at) => at % 2).map(Number);
  expect(said?.slice(1).map((count, at) => Math.abs(Number(count) - shown[at]) <= 2)).toEqual(shown.map(() => true));
});

describe.skipIf(noEncoder)('the tutorial', () => {
  it('for corpus builders leaves out doubtful mentions', () => {
    const { read } = follow('docs/tutorial-corpus.md');
    const mentions = (name: string) => read(name).match(/confidence:/g)?.length ?? 0;
    expect(mentions('sure.de.conllu')).toBeGreaterThan(0);
    expect(mentions('sure.de.conllu')).toBeLessThan(mentions('book.de.conllu'));
  });

  it('for MT engineers prints what it shows, and repairs the pronouns', () => {
    const page = 'docs/tutorial-mt.md';
    const { printed, read } = follow(page);
    expect(printed).toContain(codeBlocks(page, '')[0]);
    expect(printed).toMatch(/Valid and agreeing +\d/);
    expect(read('repaired.de.txt')).toContain('Sie schläft im Garten');
    expect(read('train.tagged.en.txt')).toMatch(/it\.fem\.sg/i);
  });

  it('on projecting through MT links the German pronouns', () => {
    const german = follow('docs/tutorial-through-mt.md').read('house.de.conllu');
    const entityOf = (form: string) => german.match(new RegExp(`\t${form}\t.*Entity=\\(?([\\w.]+)`))?.[1];
    expect(['Lampe', 'Sie', 'Schlüssel', 'ihn'].map(entityOf)).toEqual(['d1.e1', 'd1.e1', 'd5.e2', 'd5.e2']);
  });
});

it.skipIf(noEncoder)('runs the programs of docs/library.md', () => {
  const cwd = userFolder();
  const printed = codeBlocks('docs/library.md', 'js').map((program) => {
    const call = ['--input-type=module', '--eval', program];
    const { status, stdout, stderr } = spawnSync(process.execPath, call, { cwd, encoding: 'utf8' });
    expect(status, `${program}\n${stderr}`).toBe(0);
    return stdout;
  });
  expect(printed.join('')).toMatch(
    /Greta Holm repaired the mill's roof.*Die Lampe ist kaputt.*Lampe.*CoNLL score \d.*source: 1.*Sie ist grün\. 2/s,
  );
});
