import { spawnSync } from 'node:child_process';
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { mtTrain } from '../../src/commands/mt/train.ts';
import { withLock } from '../../src/support/lock.ts';
import { antecede, scratch } from '../support/run.ts';
import { toyCorpus } from '../translate/toy.ts';

const { source, target, options } = toyCorpus();

it('lets one of two trainings into a folder win whole', async () => {
  const output = scratch('model');
  const runs = await Promise.allSettled([2, 3].map((order) => mtTrain(source, target, { ...options, order, output })));
  expect(runs.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(readdirSync(dirname(output))).toEqual(['model']);
});

it('refuses another process, under any name of the folder', async () => {
  const [output, link] = [scratch('model'), scratch('link')];
  symlinkSync(dirname(output), link);
  const run = await withLock(output, async () => antecede(['mt', 'train', source, target, '-o', `${link}/model/`]));
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`another run is writing here (process ${process.pid}`),
  });
});

it('takes over from a run that died on this machine, but not on another', async () => {
  const output = scratch('model');
  const { pid } = spawnSync(process.execPath, ['--version']);
  writeFileSync(`${output}.antecede-lock`, `${pid} ${hostname()}\n`);
  expect(await withLock(output, async () => 'done')).toBe('done');
  writeFileSync(`${output}.antecede-lock`, `${pid} elsewhere\n`);
  await expect(withLock(output, async () => 'done')).rejects.toMatchObject({ hint: expect.stringContaining('remove') });
});
