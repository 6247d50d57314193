import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stories } from '../../scripts/resolver/stories.ts';
import { parse } from '../../src/commands/parse.ts';
import { resolve } from '../../src/commands/resolve.ts';
import { score } from '../../src/commands/score.ts';
import { concludeFrom } from '../../src/commands/train/comparison.ts';
import { trainParser } from '../../src/commands/train/parser.ts';
import { trainResolver } from '../../src/commands/train/resolver.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { SILENT } from '../../src/support/reporter.ts';
import { data, noData, ROOT } from '../support/environment.ts';
import { lacksModels, noEncoder } from '../support/models.ts';
import { antecede, scratch } from '../support/run.ts';
import { firstDocuments, wordsAlone } from '../support/words-alone.ts';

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

it.each([
  [false, 77, 1],
  [true, 77, 0],
  [true, 60, 1],
])('held-out text is predicted: %s; a fall from 80 to %i gets %i warnings', (isPredicted, trained, count) => {
  const warnings: string[] = [];
  const reporter = { ...SILENT, warn: (message) => warnings.push(message) };
  concludeFrom({ on: 'held-out', words: 2000, start: 80, trained }, 'CoNLL F1', reporter, isPredicted);
  expect(warnings).toHaveLength(count);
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

  it('writes no model that is worse on the dev file than its start', async () => {
    const [dev, output] = [scratch('dev.conllu'), scratch('model', 'earlier')];
    await resolve(PROSE, { output: dev, threads: 1 });
    // Every mention in one entity.
    const wrong = scratch(
      'wrong.conllu',
      readFileSync(dev, 'utf8')
        .replace(/d1\.e\d+(-[a-z]+)?/g, 'd1.e1')
        .replace(/-[^()|\n]*confidence:[\d.]+/g, ''),
    );
    const training = trainResolver([wrong], { output, dev, from: 'builtin', epochs: 30, threads: 1 });
    await expect(training).rejects.toThrow(/worse.*not written: CoNLL F1 100.0 before/);
    expect(readFileSync(output, 'utf8')).toBe('earlier');
  });

  it('takes what a projection leaves unmarked as unknown', async () => {
    const [dev, output] = [scratch('dev.conllu'), scratch('model')];
    await resolve(PROSE, { output: dev, threads: 1 });
    const [document] = await collect(readCorpus(dev));
    const partial = scratch('partial.conllu');
    await writeCorpus(partial, [{ ...document, entities: document.entities.slice(0, 1) }]);
    await trainResolver([partial], { output, from: 'builtin', epochs: 100, threads: 1 });
    expect((await resolve(PROSE, { resolverModel: output, threads: 1 })).entities).toBeGreaterThanOrEqual(
      document.entities.length - 1,
    );
  });

  it('keeps the rules of the scheme that made a projection', async () => {
    const [resolved, resolverModel, output] = [scratch('de.conllu'), scratch('model'), scratch('out.conllu')];
    await resolve(join(ROOT, 'examples/story.de.txt'), { output: resolved, threads: 1 });
    await trainResolver([resolved], { output: resolverModel, from: 'builtin', epochs: 1, threads: 1 });
    const text = scratch('text.txt', 'Anna kennt viele Leute, die gern singen.');
    await resolve(text, { output, resolverModel, sourceLang: 'de', threads: 1 });
    expect(readFileSync(output, 'utf8')).toMatch(/^6\tdie\t.*Entity=\(d1\.e1-/m);
  });

  it('learns zeros from nothing', async () => {
    const [corpus, resolverModel, output] = [scratch('stories.conllu'), scratch('model'), scratch('zeros.conllu')];
    await writeCorpus(corpus, stories('es', 40));
    await trainResolver([corpus], { output: resolverModel, lang: 'es', epochs: 25, threads: 1 });
    await resolve(scratch('text.txt', 'Rosa pintó una silla. La vendió ayer.'), {
      output,
      resolverModel,
      sourceLang: 'es',
      threads: 1,
    });
    expect(readFileSync(output, 'utf8').match(/^\d+\.1\t.*/gm)).toEqual([
      expect.stringMatching(/^0\.1\t.*2:nsubj\tEntity=\(d1.e1-/),
    ]);
  });

  // The files are eight numbers wide, and know little but this text.
  it.each([1, 2])('gets from the models of format version %i what they gave when they were made', async (version) => {
    const [resolverModel, parserModel, expected] = [
      `resolver-v${version}.model`,
      `parser-v${version}.model`,
      `resolved-v${version}.conllu`,
    ].map((name) => join(ROOT, 'test/fixtures/heads', name));
    const output = scratch('resolved.conllu');
    await resolve(scratch('words.conllu', wordsAlone(expected)), { output, resolverModel, parserModel, threads: 1 });
    // Such small models are near a tie on many words, and there the processor decides.
    const [wanted, got] = [expected, output].map((file) =>
      readFileSync(file, 'utf8')
        .match(/^\d.*/gm)
        .flatMap((line) => line.split('\t').slice(2, 8)),
    );
    expect(wanted.filter((cell, at) => cell !== got[at]).length / wanted.length).toBeLessThan(0.03);
    expect((await score(expected, output, { match: 'exact' })).conll).toBeGreaterThan(85);
    const speechIn = (file: string) => readFileSync(file, 'utf8').match(/(?:Addressee|Speaker|Speech)=[^|\n]*/g);
    expect(speechIn(output)).toEqual(speechIn(expected));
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
