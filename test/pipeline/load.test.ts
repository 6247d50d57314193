import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { readText } from '../../src/corpus/single-text.ts';
import { vectorFolder } from '../../src/encoder/cache-folder.ts';
import { cacheHome } from '../../src/encoder/hub/settings.ts';
import { type Antecede, load, project, resolve } from '../../src/index.ts';
import { Models } from '../../src/pipeline/models.ts';
import { collect } from '../../src/support/collections.ts';
import { noEncoder } from '../support/models.ts';
import { antecede as commandLine, scratch } from '../support/run.ts';

const MILL = 'Greta Holm bought a mill. She repaired its roof.';
const [ENGLISH, GERMAN] = ['en', 'de'].map((code) => readFileSync(`examples/book.${code}.txt`, 'utf8'));
const chains = ({ entities }) => entities.map(({ mentions }) => mentions.map(({ text }) => text));
const mentionsOf = ({ entities }) => entities.flatMap(({ mentions }) => mentions);

describe('with the rules', () => {
  let antecede: Antecede;
  beforeAll(async () => {
    antecede = await load({ resolver: 'rules', threads: 1 });
  });
  afterAll(() => antecede.close());

  it('counts offsets in the string as it was given', async () => {
    const sentence = fc.constantFrom('Zoë Müller sang 😀.', 'She smiled at her café.', '한국 is far.', 'It\tis  old.');
    const gap = fc.constantFrom(' ', '  ', '\n', '\r\n', '\n\n', '\u00A0');
    const texts = fc.tuple(
      fc.constantFrom('', '\uFEFF', ' \n'),
      fc.array(fc.tuple(sentence, gap)),
      fc.constantFrom('NFC', 'NFD'),
    );
    await fc.assert(
      fc.asyncProperty(texts, async ([start, parts, form]) => {
        const text = `${start}Renée Holm left. She came back. ${parts.flat().join('')}`.normalize(form);
        const found = await antecede.resolve(text, { lang: 'en' });
        const clean = await antecede.resolve(text.replace('\uFEFF', '').replaceAll('\r', '').normalize(), {
          lang: 'en',
        });
        expect(chains(clean)[0].slice(0, 2)).toEqual(['Renée Holm', 'She']);
        expect(chains(found).map((chain) => chain.map((each) => each.normalize().replaceAll('\r', '')))).toEqual(
          chains(clean),
        );
        for (const { start, end, text: own } of mentionsOf(found)) expect(text.slice(start, end)).toBe(own);
      }),
      { numRuns: 30 },
    );
  });

  it('counts offsets in each segment', async () => {
    const found = await antecede.resolve(['Tom left.', '', { text: 'Later\nhe came back.' }], { lang: 'en' });
    expect(mentionsOf(found)).toMatchObject([
      { text: 'Tom', segment: 0, start: 0, end: 3, kind: 'name' },
      { text: 'he', segment: 2, start: 6, end: 8, kind: 'pronoun' },
    ]);
    expect(found.resolvedText).toBe('Tom left.\n\nLater\nTom came back.');
  });

  it.each(['', ' \n\n', []])('finds nothing in %j', async (text) => {
    expect(await antecede.resolve(text)).toMatchObject({ entities: [], resolvedText: `${text}` });
  });

  it.each([
    ['no text', () => antecede.resolve()],
    ['bytes', () => antecede.resolve(Buffer.from(MILL))],
    ['a segment without text', () => antecede.resolve([{ speaker: 'Ann' }])],
    ['no target', () => antecede.project(MILL)],
    ['a file option', () => antecede.resolve(MILL, { output: 'out.conllu' })],
    ['a language that there is not', () => antecede.resolve(MILL, { lang: 'not one' })],
    ['a confidence over 1', () => antecede.project(MILL, MILL, { minConfidence: 70 })],
  ])('refuses %s', (_, call) => expect(call()).rejects.toMatchObject({ code: 'BAD_CALL' }));

  it('ends the calls under way before it closes, and refuses later ones', async () => {
    const own = await load({ resolver: 'rules' });
    const call = own.resolve(MILL);
    await Promise.all([own.close(), own.close()]);
    expect((await call).entities).not.toEqual([]);
    await expect(own.resolve(MILL)).rejects.toMatchObject({ code: 'BAD_CALL' });
  });

  it('gives the text that the offsets count in, for a file that is not plain text', async () => {
    const output = scratch('story.json');
    await resolve('examples/story.en.conllu', { resolver: 'rules', existing: 'replace', to: 'json', output });
    const found = JSON.parse(readFileSync(output, 'utf8'));
    expect(mentionsOf(found).map(({ start, end }) => found.text.slice(start, end))).toContain('She');
  });
});

describe.skipIf(noEncoder)('with the models', () => {
  let antecede: Antecede;
  beforeAll(async () => {
    antecede = await load({ threads: 1 });
  });
  afterAll(() => antecede.close());

  it('names the entities, and replaces their pronouns', async () => {
    const found = await antecede.resolve(MILL);
    expect(found.entities).toMatchObject([
      { name: 'Greta Holm', mentions: [{ kind: 'name' }, { text: 'She', start: 26, end: 29, kind: 'pronoun' }] },
      { name: 'a mill', mentions: [{ kind: 'noun' }, { text: 'its' }] },
    ]);
    expect(found.resolvedText).toBe("Greta Holm bought a mill. Greta Holm repaired the mill's roof.");
    expect(JSON.parse(JSON.stringify(found))).toStrictEqual(found);
  });

  it.each([
    ['The old man, who lived by the sea, had a boat. He sold it.', 'The old man sold the boat.'],
    ['Ann called her brother. He did not answer.', "Ann's brother did not answer."],
    ['The farmers met in May. Their harvest had failed.', "The farmers' harvest had failed."],
    ['The sailor came home. His wife smiled. Then she sang.', "Then the sailor's wife sang."],
    ['Ann fell. She hurt herself.', 'Ann hurt herself.'],
  ])('words the names of "%s"', async (text, end) => {
    expect((await antecede.resolve(text)).resolvedText.slice(-end.length)).toBe(end);
  });

  it('ties the entities of a translation to those of its source', async () => {
    const { source, target } = await antecede.project(MILL, 'Greta Holm kaufte eine Mühle. Sie reparierte das Dach.');
    expect(target.entities[0]).toMatchObject({ source: source.entities[0].id, name: 'Greta Holm' });
    expect(target.resolvedText).toBe('Greta Holm kaufte eine Mühle. Greta Holm reparierte das Dach.');
  });

  it('gives overlapping calls what the commands give', async () => {
    const [resolved, projected] = await Promise.all([antecede.resolve(ENGLISH), antecede.project(ENGLISH, GERMAN)]);
    expect(JSON.parse(commandLine(['resolve', '-', '--to', 'json'], ENGLISH).stdout)).toEqual(resolved);
    const output = scratch('out');
    await resolve('examples/book.en.txt', { to: 'resolved', output });
    expect(readFileSync(output, 'utf8')).toBe(resolved.resolvedText);
    await project('examples/book.en.txt', 'examples/book.de.txt', { to: 'json', output });
    expect(JSON.parse(readFileSync(output, 'utf8'))).toEqual(projected);
  });

  it('stops a call at its signal, and no other', async () => {
    const stop = new AbortController();
    const long = Array.from({ length: 5000 }, (_, day) => `On day ${day} she sang.`);
    const calls = [antecede.resolve(long, { signal: stop.signal }), antecede.resolve(MILL)];
    await calls[1];
    stop.abort();
    await expect(calls[0]).rejects.toMatchObject({ name: 'AbortError' });
    await expect(antecede.resolve(MILL, { signal: stop.signal })).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('leaves its input alone', async () => {
    const [document] = await collect(readText(scratch('mill.txt', MILL)));
    const before = structuredClone(document);
    const models = new Models({ threads: 1 });
    const results = [await (await models.resolver()).resolve(document), await (await models.parser()).parse(document)];
    await models.close();
    expect(document).toEqual(before);
    expect(results.map(({ sentences }) => sentences[0].syntax)).toEqual(['predicted', 'predicted']);
  });

  it('stores no vectors, though a command does', async () => {
    // Only the vectors get a new place: the model and its prepared network are found where they are.
    const home = scratch('cache');
    mkdirSync(join(home, 'antecede'), { recursive: true });
    for (const kept of ['huggingface', 'antecede/prepared']) symlinkSync(join(cacheHome(), kept), join(home, kept));
    vi.stubEnv('XDG_CACHE_HOME', home);
    onTestFinished(() => void vi.unstubAllEnvs());
    const own = await load({ threads: 1 });
    await own.project(MILL, 'Greta Holm kaufte eine Mühle. Sie reparierte das Dach.');
    await own.close();
    expect(existsSync(vectorFolder())).toBe(false);
    await resolve(scratch('mill.txt', MILL));
    expect(readdirSync(vectorFolder())).not.toEqual([]);
  });
});
