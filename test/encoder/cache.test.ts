import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cache, cacheClear } from '../../src/commands/cache.ts';
import { type Encoder, type EncoderOptions, openEncoder } from '../../src/encoder/encoder.ts';
import { loadTokenizer } from '../../src/encoder/tokenizer.ts';
import { collect } from '../../src/support/collections.ts';
import { lacksModels } from '../support/models.ts';
import { antecede, scratch } from '../support/run.ts';
import { tinyModel, tokenizerOf } from './tiny-model.ts';

const MODEL = tinyModel();
const TEXT = [
  ['she', 'sang'],
  ['so', 'did', 'he'],
];
let home: string;

beforeEach(() => {
  home = scratch('cache');
  vi.stubEnv('XDG_CACHE_HOME', home);
  vi.stubEnv('ANTECEDE_CACHE_MIB', undefined);
});
afterEach(() => void vi.unstubAllEnvs());

const codesOf = async (encoder: Encoder, text = TEXT) =>
  (await collect(encoder.read(text))).map(({ codes }) => [...codes]);

async function encoded(options: EncoderOptions = { vectorCache: false }, model = MODEL) {
  const encoder = await openEncoder(model, { threads: 1, ...options });
  return codesOf(encoder).finally(() => encoder.close());
}

function preparedFiles() {
  const shelf = join(home, 'antecede/prepared/0');
  return readdirSync(shelf).map((name) => join(shelf, name));
}

it('a packed vocabulary splits any text as the tokenizer library does', async () => {
  const signs = fc.constantFrom(...'ab▁𓀀\uffee');
  const piece = fc.string({ unit: signs, minLength: 1, maxLength: 3 });
  // Few scores, so that splits tie.
  const vocab = fc.array(fc.tuple(piece, fc.integer({ min: -4, max: -1 })), { maxLength: 40, size: 'max' });
  const text = fc.string({ unit: fc.oneof(signs, fc.constantFrom('a', 'b', ' ', '?', '[MASK]')) });
  await fc.assert(
    fc.asyncProperty(vocab, fc.array(text, { minLength: 10 }), async (entries, texts) => {
      const definition = tokenizerOf(entries);
      const ours = await loadTokenizer(scratch('tokenizer.json', JSON.stringify(definition)));
      const theirs = new Tokenizer(definition, {});
      expect(texts.map((each) => ours.encode(each).ids)).toEqual(texts.map((each) => theirs.encode(each).ids));
    }),
    { numRuns: 50 },
  );
});

it.each(['off', '-1', '1.5', '2G'])('ANTECEDE_CACHE_MIB=%s is refused', async (value) => {
  vi.stubEnv('ANTECEDE_CACHE_MIB', value);
  const refusal = { code: 'BAD_CALL', message: expect.stringContaining(`ANTECEDE_CACHE_MIB is "${value}"`) };
  await expect(openEncoder(MODEL)).rejects.toMatchObject(refusal);
  await expect(cache()).rejects.toMatchObject(refusal);
});

describe.skipIf(lacksModels())('a prepared model', () => {
  it('is made by runs that start together, and then only read', async () => {
    const [first, second] = await Promise.all([encoded(), encoded()]);
    const inodes = () => preparedFiles().map((file) => statSync(file).ino);
    const made = inodes();
    expect(made).toHaveLength(2);
    expect([second, await encoded()]).toEqual([first, first]);
    expect(inodes()).toEqual(made);
  });

  it.each<[string, (bytes: Buffer) => Uint8Array]>([
    ['cut short', (bytes) => bytes.subarray(0, 100)],
    ['emptied', () => new Uint8Array()],
    ['altered', (bytes) => Uint8Array.from(bytes).with(99, ~bytes[99])],
  ])('is made anew once it is %s', async (_, damage) => {
    const expected = await encoded();
    const contents = () => preparedFiles().map((file) => readFileSync(file));
    const whole = contents();
    for (const file of preparedFiles()) writeFileSync(file, damage(readFileSync(file)));
    expect(await encoded()).toEqual(expected);
    expect(contents()).toEqual(whole);
  });

  it('is not used for other weights in the same place', async () => {
    const [model, other] = [tinyModel(), tinyModel(2)];
    const before = await encoded(undefined, model);
    cpSync(other, model, { recursive: true });
    expect(await encoded(undefined, model)).not.toEqual(before);
  });

  it('is done without where nothing can be written', async () => {
    const expected = await encoded();
    vi.stubEnv('XDG_CACHE_HOME', scratch('a-file', ''));
    expect(await encoded({})).toEqual(expected);
  });
});

describe.skipIf(lacksModels())('an encoder', () => {
  it('without the vector cache writes only what any text would', async () => {
    await encoded();
    const before = await cache();
    const encoder = await openEncoder(MODEL, { threads: 1, vectorCache: false });
    await codesOf(encoder, [['a', 'secret']]);
    await encoder.close();
    expect(await cache()).toEqual(before);
    expect(readdirSync(before.folder)).toEqual(['prepared']);
  });

  it('encodes a passage once for calls that overlap, and finishes it before it closes', async () => {
    const expected = await encoded();
    const encoder = await openEncoder(MODEL, { threads: 1, vectorCache: false });
    const run = vi.spyOn(await encoder.openNetwork(), 'run');
    const calls = Promise.all([codesOf(encoder), codesOf(encoder, [['other']]), codesOf(encoder)]);
    await encoder.close();
    expect(await calls).toEqual([expected, [expect.any(Array)], expected]);
    expect(run).toHaveBeenCalledTimes(2);
    await expect(codesOf(encoder)).rejects.toMatchObject({ code: 'BAD_CALL' });
  });

  it('knows that it cannot fill masks without loading its network', async () => {
    const encoder = await openEncoder(MODEL, { threads: 1 });
    const opening = vi.spyOn(encoder, 'openNetwork');
    expect(await encoder.fillsMasks()).toBe(false);
    expect(opening).not.toHaveBeenCalled();
  });
});

describe.skipIf(lacksModels())('the command cache', () => {
  it('shows what runs have left, and clears that alone', async () => {
    expect(await cacheClear()).toMatchObject({ vectors: { files: 0 }, prepared: { files: 0 } });
    await encoded({});
    const foreign = join(home, 'antecede/vectors/notes.txt');
    writeFileSync(foreign, '');
    // Five words of 24 numbers, and a checksum.
    const left = { vectors: { files: 1, bytes: 5 * 24 + 32 }, prepared: { files: 2 } };
    expect(await cache()).toMatchObject({ ...left, folder: join(home, 'antecede') });
    expect(antecede(['cache']).stdout).toMatch(/^Vectors +1 +0\.00 +4096 +\S+vectors$/m);
    expect(JSON.parse(antecede(['cache', 'clear', '--json']).stdout)).toMatchObject(left);
    expect(await cache()).toMatchObject({ vectors: { files: 0, bytes: 0 }, prepared: { files: 0 } });
    expect(existsSync(foreign)).toBe(true);
  });

  it('refuses a word that it does not know', () => expect(antecede(['cache', 'clean']).status).toBe(2));
});
