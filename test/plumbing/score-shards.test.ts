import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { merge, score } from '../../src/index.ts';
import { ROOT } from '../support/environment.ts';
import { scratch } from '../support/run.ts';

const key = join(ROOT, 'examples/story.en.conllu');
const SHARDS = {
  'of this release': () => score(key, key, { shard: '1/1' }),
  'of the first release': async () =>
    JSON.parse(readFileSync(join(ROOT, 'test/fixtures/shards/scores-v1.json'), 'utf8')),
};

describe.each(Object.entries(SHARDS))('a shard of scores %s', (_, made) => {
  const merged = (shard: unknown) => merge([scratch('shard.json', JSON.stringify(shard, null, 4))]);

  it('is merged in any layout', async () => {
    expect((await merged(await made())).scores?.conll).toBe(100);
  });

  it('is refused with a count edited', async () => {
    const shard = await made();
    shard.shard.counts[0][0].muc.recalled--;
    await expect(merged(shard)).rejects.toThrow('shard 1/1 was changed');
  });
});

it('is refused with a setting edited', async () => {
  const result = await score(key, key, { shard: '1/1' });
  const edited = JSON.stringify({ ...result, shard: { ...result.shard, samples: 7 } });
  await expect(merge([scratch('shard.json', edited)])).rejects.toThrow('was changed');
});
