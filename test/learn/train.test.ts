import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from '../../src/commands/parse.ts';
import { resolve } from '../../src/commands/resolve.ts';
import { score } from '../../src/commands/score.ts';
import { trainParser } from '../../src/commands/train/parser.ts';
import { trainResolver } from '../../src/commands/train/resolver.ts';
import { data, noData, ROOT } from '../support/environment.ts';
import { lacksModels, noEncoder } from '../support/models.ts';
import { antecede, scratch } from '../support/run.ts';
import { firstDocuments } from '../support/words-alone.ts';

const STORY = join(ROOT, 'examples/story.de.gold.conllu');
const PROSE = join(ROOT, 'examples/book.en.txt');
const SMALL_ENCODER = 'sentence-transformers/all-MiniLM-L6-v2';

it.each([
  ['resolver', /book.en.txt: the file has no coreference to learn from.*\nhint: .*antecede project/],
  ['parser', /book.en.txt: the file has no trees.*\nhint: give a treebank/],
])('train %s refuses a file without annotation, and keeps the earlier model', (kind, message) => {
  const output = scratch('model', 'earlier');
  const { status, stderr } = antecede(['train', kind, PROSE, '-o', output]);
  expect([status, stderr, readFileSync(output, 'utf8')]).toEqual([1, expect.stringMatching(message), 'earlier']);
});

describe.skipIf(noEncoder)('training', () => {
  it('gives the same model for the same seed, and another for another', async () => {
    async function model(seed: number, threads: number) {
      const output = scratch('model');
      await trainResolver([STORY], { output, seed, threads, epochs: 2 });
      return readFileSync(output);
    }
    const first = await model(1, 1);
    expect([first.equals(await model(1, 2)), first.equals(await model(2, 1))]).toEqual([true, false]);
  });

  it('weighs a mention by its confidence', async () => {
    const annotated = scratch('annotated.conllu');
    await resolve(PROSE, { output: annotated });
    async function mentionsAfter(confidence: string) {
      const text = readFileSync(annotated, 'utf8').replace(/confidence:[\d.]+/g, `confidence:${confidence}`);
      const resolverModel = scratch('model');
      await trainResolver([scratch('weighed.conllu', text)], { output: resolverModel, epochs: 30 });
      return (await resolve(PROSE, { resolverModel, singletons: true })).mentions;
    }
    expect(await mentionsAfter('1.00')).toBeGreaterThan(30);
    expect(await mentionsAfter('0.00')).toBe(0);
  });

  it.skipIf(noData)("teaches the built-in resolver a corpus's conventions", async () => {
    const corpus = data('projection/news-en-de/gold.conllu');
    const dev = scratch('dev.conllu', firstDocuments(corpus, 6));
    const others = scratch('train.conllu', readFileSync(corpus, 'utf8').slice(firstDocuments(corpus, 6).length));
    const [output, before] = [scratch('model'), scratch('before.conllu')];
    const result = await trainResolver([others], { output, from: 'builtin', dev, threads: 1 });
    await resolve(dev, { output: before, existing: 'replace', threads: 1 });
    const { conll } = await score(dev, before, { match: 'exact' });
    expect(result.dev?.conll).toBeGreaterThan(conll + 2);
  });

  it.skipIf(noData)('learns to parse from nothing', async () => {
    const sentences = readFileSync(data('morphology/de_gsd-ud-dev.conllu'), 'utf8').split('\n\n', 110);
    const [dev, treebank] = [sentences.slice(0, 30), sentences.slice(30)].map((part) =>
      scratch('part.conllu', `${part.join('\n\n')}\n\n`),
    );
    const result = await trainParser([treebank], { output: scratch('model'), dev, threads: 1 });
    expect(result.dev?.las).toBeGreaterThan(67);
  });

  it('opens the models of format version 1', async () => {
    const [resolverModel, parserModel] = ['resolver', 'parser'].map((kind) =>
      join(ROOT, `test/fixtures/heads/${kind}-v1.model`),
    );
    const output = scratch('resolved.conllu');
    // They are eight numbers wide, and know little but this text.
    await resolve(PROSE, { output, resolverModel, parserModel });
    expect(readFileSync(output, 'utf8')).toMatch(
      /\tHelena\t[^\n]*Entity=\((d1\.e\d+)-.*\tShe\t_\tPRON\t[^\n]*Entity=\(\1-/s,
    );
  });
});

it.skipIf(lacksModels(SMALL_ENCODER) || noEncoder)(
  'a model for another encoder works with that one alone',
  async () => {
    const [resolverModel, output] = [scratch('model'), scratch('parsed.conllu')];
    const story = join(ROOT, 'examples/story.en.conllu');
    const { dev } = await trainResolver([story], {
      output: resolverModel,
      encoder: SMALL_ENCODER,
      dev: story,
      epochs: 40,
    });
    expect(dev?.conll).toBeGreaterThan(80);
    expect((await resolve(PROSE, { resolverModel, encoder: SMALL_ENCODER })).mentions).toBeGreaterThan(0);
    await expect(resolve(PROSE, { resolverModel })).rejects.toThrow(/reads the encoder all-MiniLM-L6-v2/);
    await expect(parse(PROSE, { encoder: SMALL_ENCODER, output })).rejects.toThrow(
      /reads the encoder xlm-roberta-base/,
    );
    expect(existsSync(output)).toBe(false);
  },
);
