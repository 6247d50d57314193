import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/environment.ts';
import { scratch } from '../support/run.ts';

/** Runs each job at once, and refuses an index that Slurm would. */
const SBATCH = `#!/usr/bin/env bash
tasks=0
while [[ $1 == --* ]]; do
  [[ $1 != --array=* ]] || tasks=\${1#--array=}
  [[ $1 != --dependency=* ]] || echo "$1" >>"$LOG"
  shift
done
for task in \${tasks//,/ }; do ((task < 3)) && SLURM_ARRAY_TASK_ID=$task bash "$@" >&2 || exit; done
echo x >>"$LOG.jobs"; wc -l <"$LOG.jobs"
`;

/** Notes its call and makes its outputs. Like the real one, it wants a saved aligner for shards of annotated text. */
const ANTECEDE = `#!/usr/bin/env bash
if [[ $1 == project && $2 == *.conllu && $* != *--aligner* ]]; then echo 'hint: run align --save-aligner' >&2; exit 2; fi
echo "$*" >>"$LOG"
while [[ $# -gt 0 ]]; do [[ $1 != -o && $1 != --save-aligner ]] || : >"$2"; shift; done
`;

function cluster(sourceName: string) {
  const programs = {
    sbatch: SBATCH,
    squeue: '#!/bin/sh\n',
    scontrol: '#!/bin/sh\necho "MaxArraySize = 3"\n',
    antecede: ANTECEDE,
  };
  const folders = Object.entries(programs).map(([name, script]) => {
    const file = scratch(name, script);
    chmodSync(file, 0o755);
    return dirname(file);
  });
  const [source, target, output] = [scratch(sourceName, ''), scratch('de.txt', ''), scratch('out.conllu')];
  const submit = (shards: number, ...flags: string[]) => {
    const env = { ...process.env, LOG: scratch('log'), PATH: [...folders, process.env.PATH].join(':') };
    const call = [join(ROOT, 'cluster/project.sbatch'), source, target, output, `${shards}`, ...flags];
    const { status, stderr } = spawnSync('bash', call, { env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    return readFileSync(env.LOG, 'utf8');
  };
  return { submit, output };
}

const shardsIn = (log: string) => log.match(/(?<=--shard )\d+(?=\/\d )/g)?.join();

describe.skipIf(process.platform !== 'linux')('the Slurm script', () => {
  it('cuts the shards into arrays that the cluster allows, and merges after all of them', () => {
    const { submit, output } = cluster('en.conllu');
    const log = submit(5, '--resolver', 'rules');
    expect(shardsIn(log)).toBe('1,2,3,4,5');
    expect(log).toContain('--dependency=afterok:2:3:4\nmerge');
    expect(log.match(/^align .*/m)?.[0]).not.toContain('rules');
    rmSync(`${output}.shards/4-out.conllu`);
    expect(shardsIn(submit(5, '--resolver', 'rules'))).toBe('4');
  });

  it.each([
    ['en.conllu', ['--aligner', 'neural']],
    ['en.conllu', ['--', '--aligner=neural']],
    ['en.txt', []],
  ])('trains no statistical aligner for %s %j', (source, flags) => {
    const log = cluster(source).submit(2, ...flags);
    expect(shardsIn(log)).toBe('1,2');
    expect(log).not.toMatch(/^align|--aligner-model/m);
  });
});
