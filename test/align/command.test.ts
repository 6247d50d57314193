import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { align } from '../../src/commands/align.ts';
import { readJoinedBitext } from '../../src/formats/links/joined-bitext.ts';
import { formatPharaohLine } from '../../src/formats/links/pharaoh.ts';
import { collect } from '../../src/support/collections.ts';
import { data, noData } from '../support/environment.ts';
import { antecede, scratch } from '../support/run.ts';
import { cipherPairs } from './cipher.ts';

const pairs = cipherPairs(300, 1).with(1, { source: [], target: ['ა'], links: [] });
const file = (name: string, lineOf: (pair: (typeof pairs)[number]) => string) =>
  scratch(name, pairs.map((pair) => `${lineOf(pair)}\n`).join(''));
const source = file('source.txt', (pair) => pair.source.join(' '));
const target = file('target.txt', (pair) => pair.target.join(' '));
const joined = file('both.txt', (pair) => `${pair.source.join(' ')} ||| ${pair.target.join(' ')}`);
const gold = file('gold.align', (pair) => formatPharaohLine(pair.links, 1).trim());
const LANGUAGES = ['--source-lang', 'eu', '--target-lang', 'ka'];

describe('align', () => {
  it('writes a line a pair, the same from two files, one file and a saved aligner', async () => {
    const model = scratch('saved.aligner.gz');
    const call = ['align', '-', ...LANGUAGES, '--save-aligner', model];
    const { stdout, status } = antecede(call, readFileSync(joined, 'utf8'));
    expect(status).toBe(0);
    expect(stdout.split('\n')).toHaveLength(pairs.length + 1);
    const [, empty, next] = stdout.split('\n');
    expect(empty).toBe('');
    expect(next.split(' ')).toEqual(expect.arrayContaining(formatPharaohLine(pairs[2].links).trim().split(' ')));
    const options = { sourceLang: 'eu', targetLang: 'ka', output: scratch('links') };
    await align(source, target, options);
    expect(readFileSync(options.output, 'utf8')).toBe(stdout);
    const output = scratch('links');
    await align(joined, joined, { ...options, output, alignerModel: model });
    expect(readFileSync(output, 'utf8')).toBe(stdout);
  });

  it('prints only the figures with --gold --json', () => {
    const result = JSON.parse(
      antecede(['align', joined, ...LANGUAGES, '--gold', gold, '--gold-base', '1', '--json']).stdout,
    );
    expect(result.aer).toBeLessThan(5);
    expect(result).toMatchObject({ pairs: 300, signature: expect.stringContaining('aligner:statistical') });
  }, 60_000);

  it('refuses a gold file of another base, and writes nothing', () => {
    const output = scratch('out.align');
    const { status, stderr } = antecede(['align', joined, ...LANGUAGES, '--gold', gold, '-o', output]);
    expect([status, existsSync(output)]).toEqual([1, false]);
    expect(stderr).toMatch(/gold.align:1: .*looks 1-based\nhint: use --gold-base 1/);
  }, 60_000);

  it('learns from extra text', async () => {
    const extra = { bitextSource: [source], bitextTarget: [target], sourceLang: 'eu', targetLang: 'ka' };
    const [{ source: words, target: translation, links }] = cipherPairs(1, 9, 20);
    const own = scratch('own.txt', `${words.join(' ')} ||| ${translation.join(' ')}\n`);
    const { aer } = await align(own, undefined, { ...extra, gold: scratch('own.align', formatPharaohLine(links)) });
    expect(aer).toBeLessThan(6);
  }, 60_000);

  it('reads any joined file as pairs or locates its fault', async () => {
    await expect(align(scratch('bad.txt', 'a ||| b\na b\n'))).rejects.toThrow(/bad.txt:2: the line has no "\|\|\|"/);
    const pieces = fc.constantFrom('a', ' ', '|', ' ||| ', '\n', '\r\n', '\t');
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: pieces }), async (text) => {
        const result = await collect(readJoinedBitext(scratch('any.txt', `${text}\n`))).catch((error) => error);
        if (Array.isArray(result)) expect(result).toHaveLength(text.split('\n').length);
        else expect(result.line).toBeGreaterThan(0);
      }),
    );
  });

  it.skipIf(noData)(
    "beats eflomal's 22.8 on English and Spanish",
    async () => {
      const path = (name: string) => data(`alignment/en-es/${name}`);
      const { aer } = await align(path('source.txt'), path('target.txt'), {
        tokenized: true,
        threads: 1,
        gold: path('gold.align'),
      });
      expect(aer).toBeLessThan(17);
    },
    60_000,
  );
});
