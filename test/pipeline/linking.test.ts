import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { merge } from '../../src/commands/merge.ts';
import { openParallelCorpus } from '../../src/commands/parallel.ts';
import { project } from '../../src/commands/project.ts';
import { collect } from '../../src/support/collections.ts';
import { conlluFile, textFile } from '../parallel/texts.ts';
import { noEncoder } from '../support/models.ts';
import { scratch } from '../support/run.ts';

const ENGLISH = ['Nora bought a boat last summer.', 'She painted it green.'];
const GERMAN = ['Nora kaufte im letzten Sommer ein Boot.', 'Sie strich es grün.'];
const SETTINGS = { sourceLang: 'en', targetLang: 'de', threads: 1 };

async function opened(source: string, options = {}) {
  const settings = { ...SETTINGS, ...options };
  const corpus = await openParallelCorpus(source, textFile(GERMAN), settings, { job: 'project' });
  try {
    const [pair] = await collect(corpus.pairs());
    const chains = pair.source.entities.map(({ mentions }) => mentions.map(({ head }) => head.form).join(' '));
    const links = pair.beads.flatMap(({ links }) => links.map(({ source, target }) => `${source.form}-${target.form}`));
    return {
      ...corpus,
      resolver: corpus.stages.resolver?.description,
      usesEncoder: !!corpus.stages.encoder,
      chains,
      links,
    };
  } finally {
    await corpus.close();
  }
}

test('given coreference is kept, and with the statistical aligner opens no model', async () => {
  expect(await opened(conlluFile([['d', ENGLISH]]), { aligner: 'statistical' })).toMatchObject({
    chains: ['Nora She'],
    resolver: undefined,
    usesEncoder: false,
    description: expect.stringMatching(/^statistical/),
  });
});

test('the rules go with the statistical aligner', async () => {
  expect(await opened(textFile(ENGLISH), { resolver: 'rules' })).toMatchObject({
    chains: ['Nora She', 'boat it'],
    resolver: expect.stringMatching(/^rules/),
    usesEncoder: false,
    description: expect.stringMatching(/^statistical/),
  });
});

describe.skipIf(noEncoder)('the learned resolver', () => {
  test('goes with the neural aligner', async () => {
    expect(await opened(textFile(ENGLISH))).toMatchObject({
      chains: expect.arrayContaining(['Nora She']),
      links: expect.arrayContaining(['boat-Boot', 'She-Sie', 'painted-strich']),
      resolver: expect.stringMatching(/^learned/),
      usesEncoder: true,
      description: expect.stringMatching(/^neural/),
    });
  });

  test('gives shards that merge into the whole run', async () => {
    const source = textFile([...ENGLISH, '', 'Tom found a key.', 'He lost it again.']);
    const target = textFile([...GERMAN, '', 'Tom fand einen Schlüssel.', 'Er verlor ihn wieder.']);
    const run = async (shard?: string) => {
      const output = scratch('out.conllu');
      await project(source, target, { ...SETTINGS, blankLines: 'documents', shard, output });
      return output;
    };
    const merged = scratch('merged.conllu');
    await merge([await run('2/2'), await run('1/2')], { output: merged });
    const whole = readFileSync(await run(), 'utf8');
    expect(whole).toMatch(/\tEr\t.*Entity=\(d2\./);
    expect(readFileSync(merged, 'utf8')).toBe(whole);
  });

  test('leaves given links alone', async () => {
    expect(await opened(textFile(ENGLISH), { alignment: scratch('links', '0-0\n0-0\n') })).toMatchObject({
      links: ['Nora-Nora', 'She-Sie'],
      resolver: expect.stringMatching(/^learned/),
      description: 'given',
    });
  });
});
