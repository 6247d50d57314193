import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mtTrain } from '../../src/commands/mt/train.ts';
import { loadTranslator } from '../../src/commands/mt/translator.ts';
import { noData, ROOT } from '../support/environment.ts';
import { antecede, recorder, scratch } from '../support/run.ts';
import { linesOf, oracle } from './oracle.ts';
import { toyCorpus } from './toy.ts';

const STORED = join(ROOT, 'test/fixtures/mt-model-v1');
const contents = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

test('two commands take raw text to raw text, with the aligner', () => {
  const { source, target } = toyCorpus();
  const model = scratch('new/model');
  const training = antecede(['mt', 'train', source, target, '-o', model, '--source-lang', 'en', '--target-lang', 'cs']);
  expect(training.stderr).toContain('read 42 sentence pairs; skipped 21 with an empty side and 0 longer than 80 words');
  expect(antecede(['mt', 'translate', model], 'The cow is outside.\n').stdout).toBe('Kráva je venku.\n');
});

test('unequal line counts are refused with both counts, and nothing is written', async () => {
  const model = scratch('model');
  const training = mtTrain(scratch('a.en', 'a\nb\nc\n'), scratch('a.cs', 'a\nb\n'), { output: model });
  await expect(training).rejects.toThrow(/a\.en has 3 lines, but .*a\.cs has 2/);
  expect(readdirSync(join(model, '..'))).toEqual([]);
});

test('long pairs are skipped and counted', async () => {
  const { source, target, options } = toyCorpus();
  const [long, short] = [`${'word '.repeat(81)}\n`, 'slovo\n'];
  const files = [scratch('a.en', readFileSync(source) + long), scratch('a.cs', readFileSync(target) + short)];
  const alignment = scratch('a.align', `${readFileSync(options.alignment)}0-0\n`);
  const { pairs } = await mtTrain(files[0], files[1], { ...options, alignment, output: scratch('model') });
  expect(pairs).toEqual({ used: 42, empty: 21, tooLong: 1 });
});

test('a folder with other files in it is never replaced', async () => {
  const { source, target, options } = toyCorpus();
  const output = join(scratch('thesis.tex', 'years of work'), '..');
  await expect(mtTrain(source, target, { ...options, output })).rejects.toThrow('holds "thesis.tex"');
});

test('an interrupted run resumes, but redoes the stages whose inputs changed', async () => {
  const { source, target, options } = toyCorpus();
  const settings = { ...options, alignment: undefined, order: 4 };
  const [output, fresh] = [scratch('model'), scratch('model')];
  const interrupted = { ...recorder(), info: (message: string) => expect(message).not.toContain('phrase table') };
  await expect(mtTrain(source, target, { ...settings, order: 3, output, reporter: interrupted })).rejects.toThrow();
  expect(existsSync(output)).toBe(false);
  const reporter = recorder();
  await mtTrain(source, target, { ...settings, output, reporter });
  expect(reporter.infos.flatMap((message) => /^resuming.*"(\w+)"/.exec(message)?.[1] ?? [])).toEqual([
    'alignment',
    'baseline',
  ]);
  await mtTrain(source, target, { ...settings, output: fresh });
  expect(contents(output)).toEqual(contents(fresh));
  expect(readdirSync(join(output, '..'))).toEqual(['model']);
});

test('monolingual text decides between translations', async () => {
  const { source, target, options } = toyCorpus();
  const output = scratch('model');
  await mtTrain(source, target, { ...options, output, mono: [scratch('more.cs', 'Teď Petr vidí ji.\n'.repeat(200))] });
  const [{ text }] = await (await loadTranslator(output)).translate(['Now Peter sees it.']);
  expect(text).toBe('Teď Petr vidí ji.');
});

test("signs that are Moses's syntax survive its files", async () => {
  const [output, moses] = [scratch('model'), scratch('moses')];
  const files = [scratch('a.en', 'bar tag box and\nbars\n'), scratch('a.cs', '| <s> [x] &amp;\n|||\n')];
  await mtTrain(files[0], files[1], {
    output,
    moses,
    tokenized: true,
    alignment: scratch('a.align', '0-0 1-1 2-2 3-3\n0-0\n'),
  });
  const [ours, exported] = await Promise.all(
    [output, moses].map(
      async (model) =>
        (await (await loadTranslator(model, { tokenized: true })).translate(['bars bar tag box and']))[0],
    ),
  );
  expect([ours.text, exported.text]).toEqual(['||| | <s> [x] &amp;', '||| | <s> [x] &amp;']);
  expect(exported.score).toBeCloseTo(ours.score, 3);
});

describe('a stored model', () => {
  async function altered(change: (folder: string) => void) {
    const folder = scratch('model');
    cpSync(STORED, folder, { recursive: true });
    change(folder);
    const translator = await loadTranslator(folder);
    return (await translator.translate(['The cow is here.']))[0].text;
  }
  const edit = (file: string, from: string, to: string) =>
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

  test('of version 1 opens', async () => expect(await altered(() => {})).toBe('Kráva je tady.'));

  test.each<[string, (folder: string) => void]>([
    ['truncated or damaged', (folder) => truncateSync(join(folder, 'baseline.bin'), 1000)],
    ['truncated or damaged', (folder) => truncateSync(join(folder, 'target.bin'), 0)],
    ['model.json: the file is truncated', (folder) => truncateSync(join(folder, 'model.json'), 100)],
    ['format version 2, which is newer', (folder) => edit(join(folder, 'model.json'), '"version": 1', '"version": 2')],
    ['LM0 needs 1 weight', (folder) => edit(join(folder, 'model.json'), 'LM0', 'LM1')],
    ['belongs to another model', (folder) => cpSync(join(folder, 'annotated.bin'), join(folder, 'baseline.bin'))],
  ])('is refused: %s', async (message, change) => {
    await expect(altered(change)).rejects.toMatchObject({
      name: 'AntecedeError',
      message: expect.stringContaining(message),
    });
  });

  test('is not just any folder', async () => {
    const folder = scratch('empty');
    mkdirSync(folder);
    await expect(loadTranslator(folder)).rejects.toThrow('neither a model.json nor a moses.ini');
  });
});

test.skipIf(noData)('tuning raises BLEU on the dev set, and threads change no byte', async () => {
  const part = (name: string, from: number, to?: number) =>
    scratch(name, `${linesOf(oracle(name)).slice(from, to).join('\n')}\n`);
  const dev = { devSource: part('corpus.en', 0, 320), devTarget: part('corpus.cs', 0, 320) };
  const train = async (threads: number) => {
    const [output, reporter] = [scratch('model'), recorder()];
    const options = { ...dev, alignment: part('corpus.align', 320), tokenized: true, tuningRounds: 2, stackSize: 10 };
    const { devBleu } = await mtTrain(part('corpus.en', 320), part('corpus.cs', 320), {
      ...options,
      output,
      threads,
      reporter,
    });
    return { output, devBleu, untuned: Number(/round 0.*BLEU (\S+)/.exec(reporter.infos.join('\n'))?.[1]) };
  };
  const [single, double] = [await train(1), await train(2)];
  expect(single.devBleu).toBeGreaterThan(single.untuned + 0.01);
  expect(contents(double.output)).toEqual(contents(single.output));
});

test('training names the lines that are no translation', async () => {
  const [source, target] = ['house.en.txt', 'house.de.txt'].map((name) =>
    readFileSync(join(ROOT, 'examples', name), 'utf8').split('\n'),
  );
  const faulty = target.with(1, '').with(3, source[3]);
  const reporter = recorder();
  await mtTrain(scratch('en', source.join('\n')), scratch('de', faulty.join('\n')), {
    output: scratch('model'),
    reporter,
    threads: 1,
  });
  expect(reporter.warnings.filter((warning) => warning.includes('learns less'))).toEqual([
    expect.stringContaining('de:2: no translation (line 2)'),
    expect.stringContaining('de:4: the source is left untranslated (line 4)'),
  ]);
});
