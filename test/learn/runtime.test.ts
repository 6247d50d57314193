import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createSession, loadRuntime } from '../../src/learn/runtime.ts';
import { ROOT } from '../support/environment.ts';
import { lacksModels } from '../support/models.ts';
import { scratch } from '../support/run.ts';

describe.skipIf(lacksModels())('a device', () => {
  const cuda = join(ROOT, 'node_modules/onnxruntime-node/bin/napi-v6/linux/x64/libonnxruntime_providers_cuda.so');

  it('that the runtime does not know is refused, with those that it knows', () => {
    expect(() => loadRuntime('gpu')).toThrow(expect.objectContaining({ hint: expect.stringMatching(/one of cpu/) }));
  });

  it.runIf(process.platform === 'linux' && !existsSync(cuda))('whose libraries are missing is an error', async () => {
    await expect(createSession(loadRuntime('CUDA'), new Uint8Array(1), 1, 'CUDA')).rejects.toMatchObject({
      message: 'the device cuda cannot be used: Failed to load shared library',
      hint: expect.stringContaining('npm rebuild onnxruntime-node'),
    });
  });
});

describe('without the runtime', () => {
  /** The remedy that a copy of the loader gives where it is installed in `owner`, on a system that it is told of. */
  function remedy(owner: string, platform: string, arch: string) {
    const root = join(owner, 'node_modules/antecede');
    for (const file of ['package.json', 'src/learn/runtime.ts', 'src/learn/telemetry.ts', 'src/support/errors.ts']) {
      cpSync(join(ROOT, file), join(root, file));
    }
    const program = `
      const { loadRuntime } = await import(${JSON.stringify(join(root, 'src/learn/runtime.ts'))});
      Object.defineProperties(process, { platform: { value: '${platform}' }, arch: { value: '${arch}' } });
      try { loadRuntime(); } catch (error) { console.log(error.hint); }`;
    const call = ['--import', 'tsx', '--input-type=module', '--eval', program];
    return spawnSync(process.execPath, call, { cwd: ROOT, env: { PATH: process.env.PATH }, encoding: 'utf8' }).stdout;
  }

  it('a global install is told a global command', () => {
    expect(remedy(scratch('lib'), 'linux', 'x64')).toBe(
      'run `npm install onnxruntime-node --ignore-scripts --global`\n',
    );
  });

  it('a project on an Intel Mac is told the last version for it', () => {
    const project = scratch('project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    expect(remedy(project, 'darwin', 'x64')).toMatch(/onnxruntime-node@1\.23\.2 --ignore-scripts --prefix ".*project"/);
  });
});
