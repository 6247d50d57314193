import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { merge } from '../../src/commands/merge.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { shardRange } from '../../src/support/shard.ts';
import { BIN, ROOT } from '../support/environment.ts';
import { antecede, scratch } from '../support/run.ts';
import { conlluFile, inDocuments, madeUpLines, textFile } from './texts.ts';

const lines = madeUpLines(100);
const source = conlluFile(inDocuments(lines.source, 20));
const target = textFile(lines.target.toSpliced(30, 2, lines.target.slice(30, 32).join(' ')));
const LANGUAGES = ['--source-lang', 'en', '--target-lang', 'de'];
const [model, links] = [scratch('model'), scratch('links')];
const read = (file: string) => readFileSync(file, 'utf8');

function succeed(args: string[]) {
  const { status, stdout, stderr } = antecede(args);
  expect(status, stderr).toBe(0);
  return stdout;
}
const call = (command: string, ...flags: string[]) => [
  command,
  source,
  target,
  ...LANGUAGES,
  '--threads',
  '1',
  ...flags,
];
const shardsOf = (args: string[], count = 2) =>
  Array.from({ length: count }, (_, at) => scratch('part', succeed([...args, '--shard', `${at + 1}/${count}`])));

let projected: string;
beforeAll(() => {
  succeed(call('align', '--save-aligner', model, '-o', links));
  projected = succeed(call('project', '--aligner-model', model));
});

test('shards cover the documents in order', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(50)), fc.integer({ min: 1, max: 20 }), (sizes, count) => {
      const ranges = Array.from({ length: count }, (_, at) => shardRange(sizes, { index: at + 1, count }));
      const covered = ranges.flatMap(({ start, end }) => [...sizes.keys()].slice(start, end));
      expect(covered).toEqual([...sizes.keys()]);
    }),
  );
});

describe('merged shards equal the single run', () => {
  test('of align', () => {
    expect(succeed(['merge', ...shardsOf(call('align', '--aligner-model', model)).reverse()])).toBe(read(links));
  });

  test('of project with a given alignment', () => {
    const args = call('project', '--alignment', links);
    const whole = succeed(args);
    expect(whole).toContain('Entity=(d5.e1');
    expect(succeed(['merge', ...shardsOf(args, 3)])).toBe(whole);
  });

  test('of score', () => {
    const response = scratch('response.conllu', read(source).replace(/Entity=\(e[13]\)\n(?=2\t[a-e])/g, '_\n'));
    const args = ['score', source, response, '--match', 'exact', '--json'];
    const shards = shardsOf(args);
    expect(succeed(['merge', ...shards.toReversed(), '--json'])).toBe(succeed(args));
    expect(antecede(['merge', shards[0]]).stderr).toContain('shard 2/2 is missing');
  });
});

test('shards of format version 1 merge', async () => {
  const output = scratch('merged');
  await merge(
    [2, 1].map((index) => join(ROOT, `test/fixtures/shards/v1-${index}.align`)),
    { output },
  );
  expect(read(output)).toBe('0-0 1-1\n\n0-1\n');
});

describe('merge refuses', () => {
  let shards: string[];
  beforeAll(() => {
    shards = shardsOf(call('project', '--aligner-model', model));
  });

  test.each([
    ['shard 2/2 is missing', () => [shards[0]]],
    ['shard 1/2 is repeated', () => [...shards, shards[0]]],
    ['shard 2/2 is truncated', () => [shards[0], scratch('cut', read(shards[1]).slice(0, -200))]],
    ['newer format version 2', () => [shards[0], scratch('new', read(shards[1]).replace('= v1', '= v2'))]],
    ['does not start as a shard does', () => [shards[0], source]],
    ['of another run', () => [shards[0], shardsOf(call('project', '--aligner-model', model, '--method', 'paper'))[1]]],
  ])('%s', (message, files) => {
    const output = scratch('merged');
    const { status, stderr } = antecede(['merge', ...files(), '-o', output]);
    expect([status, existsSync(output)]).toEqual([1, false]);
    expect(stderr).toContain(message);
  });

  test('any damaged shard', async () => {
    const whole = read(shards[1]);
    await fc.assert(
      fc.asyncProperty(fc.nat(120), async (at) => {
        const damaged = scratch('damaged', whole.slice(0, at) + whole.slice(at + 1));
        await expect(merge([shards[0], damaged])).rejects.toBeInstanceOf(AntecedeError);
      }),
    );
  });
});

test('a shard without a saved aligner, or out of range, is a bad call', () => {
  expect(antecede(call('project', '--aligner', 'statistical', '--shard', '1/2'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--save-aligner'),
  });
  expect(antecede(call('project', '--alignment', links, '--shard', '0/2')).status).toBe(2);
});

/** Runs each job at once, in place of Slurm. */
const SBATCH = `#!/usr/bin/env bash
tasks=0
while [[ $1 == --* ]]; do [[ $1 != --array=* ]] || tasks=\${1#--array=}; shift; done
for task in \${tasks//,/ }; do SLURM_ARRAY_TASK_ID=$task bash "$@" >&2 || exit; done
echo 1
`;

test.skipIf(process.platform !== 'linux')('the Slurm script trains once, and redoes only unfinished shards', () => {
  const programs = {
    sbatch: SBATCH,
    squeue: '#!/bin/sh\n',
    antecede: `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
  };
  const folders = Object.entries(programs).map(([name, script]) => {
    const file = scratch(name, script);
    chmodSync(file, 0o755);
    return dirname(file);
  });
  const output = scratch('my output.conllu');
  const env = { ...process.env, PATH: [...folders, process.env.PATH].join(':') };
  const submit = (...flags: string[]) =>
    spawnSync(
      'bash',
      [
        join(ROOT, 'cluster/project.sbatch'),
        source,
        target,
        output,
        '3',
        ...LANGUAGES,
        '--aligner',
        'statistical',
        ...flags,
      ],
      {
        env,
        encoding: 'utf8',
      },
    );
  const stages = () => submit().stdout.replaceAll(': job 1', '').split(/\s+/).join(' ').trim();

  expect(stages()).toBe('train project --array=1,2,3 merge');
  expect(read(output)).toBe(projected);
  rmSync(output);
  rmSync(`${output}.shards/2-my output.conllu`);
  expect(stages()).toBe('project --array=2 merge');
  expect(read(output)).toBe(projected);
  expect(submit('--', '--method', 'paper').stderr).toContain('other inputs or flags');
});
