import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { align } from '../../src/commands/align.ts';
import { BIN, data, noData } from '../support/environment.ts';
import { lacksModels, noEncoder } from '../support/models.ts';
import { recorder, scratch } from '../support/run.ts';

const NEURAL = { aligner: 'neural', tokenized: true, sourceLang: 'en', threads: 1 } as const;
const MBERT = 'google-bert/bert-base-multilingual-cased';

async function alignThreeLines(alignerModel?: string) {
  const source = scratch('en.txt', 'Yesterday Anna sold the house .\n\nShe has not seen it since .\n');
  const target = scratch('de.txt', 'Anna verkaufte gestern das Haus .\nJa .\nSie hat es seitdem nicht gesehen .\n');
  const [output, reporter] = [scratch('links'), recorder()];
  await align(source, target, { ...NEURAL, targetLang: 'de', alignerModel, output, reporter });
  expect(reporter.warnings).toEqual([expect.stringMatching(/line 2 has an empty side, and so no links$/)]);
  expect(readFileSync(output, 'utf8')).toBe('0-2 1-0 2-1 3-3 4-4 5-5\n\n0-0 1-1 2-4 3-5 4-2 5-3 6-6\n');
}

test.skipIf(noEncoder)('aligns three lines, with no warning that they are few', () => alignThreeLines());

test.skipIf(lacksModels(MBERT))('aligns them with another model', () => alignThreeLines(MBERT));

test.skipIf(noEncoder || noData)('keeps its error rate on English and Dutch', async () => {
  const [source, target, gold] = ['source.txt', 'target.txt', 'gold.align'].map((name) => {
    const lines = readFileSync(data(`alignment/en-nl/${name}`), 'utf8').split('\n', 80);
    return scratch(name, `${lines.join('\n')}\n`);
  });
  const { aer } = await align(source, target, { ...NEURAL, targetLang: 'nl', gold });
  expect(aer).toBeLessThan(5);
});

test('without the runtime, the message gives the install command', () => {
  const hide = scratch(
    'hide.cjs',
    `const Module = require('node:module');
     const load = Module._load;
     Module._load = (name, ...rest) => load(name.replace('onnxruntime-node', 'not-installed'), ...rest);`,
  );
  const text = scratch('text.txt', 'She repaired her bicycle .\n');
  const call = [
    '--require',
    hide,
    BIN,
    'align',
    text,
    text,
    '--aligner',
    'neural',
    '--source-lang',
    'en',
    '--target-lang',
    'en',
  ];
  const { status, stderr } = spawnSync(process.execPath, call, { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/is not installed\nhint: .*npm install onnxruntime-node/);
});
