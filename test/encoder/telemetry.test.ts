import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/environment.ts';
import { lacksModels } from '../support/models.ts';
import { scratch } from '../support/run.ts';
import { serve } from './mock-hub.ts';
import { tinyModel } from './tiny-model.ts';

describe.skipIf(lacksModels())("a run leaves nothing of the runtime's telemetry", () => {
  it.each(['the main thread', 'a worker'])('in %s', async (thread) => {
    const [home, text] = [dirname(scratch('home')), scratch('text.txt', 'she sang\n')];
    const options = { aligner: 'neural', alignerModel: tinyModel(), sourceLang: 'en', targetLang: 'de', threads: 1 };
    const program = scratch(
      'program.mjs',
      `import { isMainThread, Worker } from 'node:worker_threads';
       import { align } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}';
       if (isMainThread && ${thread === 'a worker'}) new Worker(new URL(import.meta.url));
       else console.log((await align(...${JSON.stringify([text, text, options])})).pairs);`,
    );
    // A bare environment, since the runtime keeps quiet by itself where it sees signs of CI. If it did
    // report, the proxy would keep that on this machine.
    const env = { HOME: home, USERPROFILE: home, https_proxy: (await serve(() => {})).url };
    const { stdout, stderr } = spawnSync(process.execPath, [program], { env, encoding: 'utf8' });
    expect([stdout, stderr]).toEqual(['1\n', '']);
    expect([readdirSync(home), readdirSync(join(home, '.cache'))]).toEqual([['.cache'], ['antecede']]);
  });
});
