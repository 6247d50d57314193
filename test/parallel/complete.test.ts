import { describe, expect, test } from 'vitest';
import { openParallelCorpus } from '../../src/corpus/parallel.ts';
import { collect } from '../../src/support/collections.ts';
import { noEncoder } from '../support/models.ts';
import { scratch } from '../support/run.ts';
import { conlluFile, textFile } from './texts.ts';

const ENGLISH = ['Nora bought a boat last summer.', 'She painted it green.'];
const GERMAN = ['Nora kaufte im letzten Sommer ein Boot.', 'Sie strich es grün.'];

async function opened(source: string, options = {}) {
  const settings = { sourceLang: 'en', targetLang: 'de', threads: 1, ...options };
  const corpus = await openParallelCorpus(source, textFile(GERMAN), settings, { resolveSource: true });
  try {
    const [pair] = await collect(corpus.pairs());
    const chains = pair.source.entities.map(({ mentions }) => mentions.map(({ head }) => head.form).join(' '));
    const links = pair.beads.flatMap(({ links }) => links.map(({ source, target }) => `${source.form}-${target.form}`));
    return { ...corpus, chains, links };
  } finally {
    await corpus.close();
  }
}

test('given coreference is kept, and opens no model', async () => {
  expect(await opened(conlluFile([['d', ENGLISH]]), { encoder: scratch('absent') })).toMatchObject({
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

  test('leaves given links alone', async () => {
    expect(await opened(textFile(ENGLISH), { alignment: scratch('links', '0-0\n0-0\n') })).toMatchObject({
      links: ['Nora-Nora', 'She-Sie'],
      resolver: expect.stringMatching(/^learned/),
      description: 'given',
    });
  });
});
