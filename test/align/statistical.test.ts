import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  loadStatisticalAligner,
  type StatisticalAligner,
  trainStatisticalAligner,
} from '../../src/align/statistical/aligner.ts';
import { hmmPosteriors } from '../../src/align/statistical/hmm.ts';
import { Sampler } from '../../src/align/statistical/sample.ts';
import { SYMMETRIZATIONS } from '../../src/align/symmetrizations.ts';
import { formatPharaohLine } from '../../src/formats/links/pharaoh.ts';
import { rowCount } from '../../src/support/arrays/rows.ts';
import { ROOT } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';
import { agreement, cipherPairs } from './cipher.ts';

const pair = (source: string, target: string) => ({ source: source.split(' '), target: target.split(' ') });
const training = cipherPairs(500, 1);
const unseen = cipherPairs(50, 2);
let aligner: StatisticalAligner;
let saved: string;

beforeAll(async () => {
  aligner = await trainStatisticalAligner(training, { threads: 1 });
  saved = scratch('cipher.aligner');
  await aligner.save(saved);
});

describe('the statistical aligner', () => {
  it('learns a cipher, for seen and unseen text', async () => {
    expect(agreement(await aligner.align(training), training)).toBeGreaterThan(0.98);
    expect(agreement(await aligner.align(unseen), unseen)).toBeGreaterThan(0.98);
    const [{ source, target, links }] = training;
    expect(aligner.translationProbability(source[0], target[links[0].target])).toBeGreaterThan(0.7);
    expect(aligner.translationProbability(source[0], 'unheard')).toBe(0);
  });

  it.each(SYMMETRIZATIONS)('joins the directions by %s', async (symmetrize) => {
    const loaded = await loadStatisticalAligner(saved, { symmetrize });
    expect(agreement(await loaded.align(unseen), unseen)).toBeGreaterThan(0.95);
  });

  it('follows a 5,000-word pair that drifts off the diagonal', async () => {
    const [long] = cipherPairs(1, 3, 5000);
    // The first half of the translation has a word of its own after every fifth.
    const moved = (at: number) => at + Math.floor(Math.min(at, 2500) / 5);
    const target = Array<string>(moved(4999) + 1).fill('ჰჰ');
    for (const [at, word] of long.target.entries()) target[moved(at)] = word;
    const links = long.links.map((link) => ({ source: link.source, target: moved(link.target) }));
    expect(agreement(await aligner.align([{ source: long.source, target }]), [{ links }])).toBeGreaterThan(0.9);
  });

  it('gives sorted links in range, and other alternatives, for any lengths', async () => {
    const side = fc.oneof(
      fc.array(fc.constantFrom('', '.', 'the', '😀', 'Ab', ...training[0].source, ...training[0].target)),
      fc.integer({ min: 250, max: 700 }).map((length) => Array<string>(length).fill('bab')),
    );
    const check = fc.asyncProperty(side, side, async (source, target) => {
      const [{ links, alternatives }] = await aligner.align([{ source, target }]);
      const all = [...links, ...alternatives];
      expect(links).toEqual(links.toSorted((a, b) => a.source - b.source || a.target - b.target));
      expect(new Set(all.map((link) => `${link.source}-${link.target}`)).size).toBe(all.length);
      expect(all.filter((link) => link.source >= source.length || link.target >= target.length)).toEqual([]);
      expect(all.filter(({ probability }) => !(probability >= 0.02 && probability <= 1))).toEqual([]);
    });
    await fc.assert(check, { numRuns: 40 });
  });

  it('gives the same links on any number of threads', async () => {
    const pairs = cipherPairs(19_000, 4, 4);
    const [one, two] = await Promise.all(
      [1, 2].map(async (threads) => {
        const trained = await trainStatisticalAligner(pairs, { threads });
        return trained.align(pairs.slice(0, 400)).finally(() => trained.close());
      }),
    );
    expect(two).toEqual(one);
  }, 120_000);

  it('uses spelling and word lists on a single sentence, and warns', async () => {
    const reporter = recorder();
    const pairs = [pair('Yesterday the president Lincoln visited them .', 'Президент Линкольн их посетил .')];
    const tiny = await trainStatisticalAligner(pairs, { sourceLanguage: 'en', targetLanguage: 'ru', reporter });
    const links = formatPharaohLine((await tiny.align(pairs))[0].links);
    expect(links.trim().split(' ')).toEqual(expect.arrayContaining(['2-0', '3-1', '5-2', '6-4']));
    expect(reporter.warnings).toEqual([expect.stringMatching(/only 1 distinct sentence pair.*\{ bitextSource/)]);
  });

  it('trains on nothing at all', async () => {
    const empty = await trainStatisticalAligner([{ source: [], target: ['a'] }]);
    const [none, names] = await empty.align([{ source: [], target: [] }, pair('Anna Berg', 'Berg Anna')]);
    expect([none.links, formatPharaohLine(names.links)]).toEqual([[], '0-1 1-0\n']);
  });

  it('has HMM posteriors that sum to 1 for a word that must have a link', () => {
    const [steps, states] = [9, 14];
    const emissions = Float64Array.from({ length: steps * states }, (_, cell) => 1 + ((cell * 37) % 23));
    const nulls = Float64Array.from({ length: steps }, (_, step) => (step === 4 ? 0 : 20));
    const posteriors = new Float64Array(steps * states);
    hmmPosteriors({ emissions, nulls, posteriors, steps, states, stepStride: states, stateStride: 1 });
    expect(posteriors.subarray(4 * states, 5 * states).reduce((sum, value) => sum + value)).toBeCloseTo(1, 10);
  });

  it('keeps a bounded sample without repeats, whatever the order', () => {
    const sample = (pairs: typeof training) => {
      const sampler = new Sampler(2000);
      for (const item of pairs) sampler.add(item);
      const { source } = sampler.finish();
      return { pairs: rowCount(source.sentences), words: [...source.ids.keys()].sort() };
    };
    expect(sample(training).pairs).toBeGreaterThan(60);
    expect(sample(training).pairs).toBeLessThanOrEqual(100);
    expect(sample([...training, ...training].reverse())).toEqual(sample(training));
  });
});

describe('a saved aligner', () => {
  it('aligns exactly as the fresh one, however the calls are cut', async () => {
    const pairs = [...training.slice(0, 200), ...unseen];
    const loaded = await loadStatisticalAligner(saved);
    const parts = [...(await loaded.align(pairs.slice(0, 7))), ...(await loaded.align(pairs.slice(7)))];
    expect(parts).toEqual(await aligner.align(pairs));
  });

  it('opens in format version 1, and warns of other languages', async () => {
    const reporter = recorder();
    const options = { sourceLanguage: 'de', targetLanguage: 'en', reporter };
    const loaded = await loadStatisticalAligner(join(ROOT, 'test/fixtures/v1.aligner'), options);
    expect(loaded.translationProbability('dog', 'Hund')).toBeGreaterThan(0.5);
    expect(reporter.warnings).toEqual([expect.stringContaining('trained on en-de, but the text is de-en')]);
  });

  it('is refused when newer, of another kind, cut short or damaged', async () => {
    const bytes = readFileSync(saved);
    const load = (content: string | Uint8Array) => loadStatisticalAligner(scratch('bad.aligner', content));
    await expect(load('antecede statistical aligner 9\n')).rejects.toMatchObject({ code: 'UNSUPPORTED' });
    await expect(load('0-0 1-1\n')).rejects.toThrow('not a saved statistical aligner');
    const check = fc.asyncProperty(fc.nat(bytes.length - 1), fc.boolean(), async (at, cut) => {
      const damaged = cut ? bytes.subarray(0, at) : bytes.with(at, bytes[at] ^ 1);
      await expect(load(damaged)).rejects.toMatchObject({ name: 'AntecedeError', file: expect.any(String) });
    });
    await fc.assert(check, { numRuns: 30 });
  });
});
