import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { groupBy } from '../../src/support/collections.ts';
import { data, noData, noPython } from '../support/environment.ts';
import { validatorErrors } from '../support/judges.ts';
import { recorder, scratch } from '../support/run.ts';
import { exported, noBrowser, open } from './browser.ts';

const KEYS = [...'[]{}<>xaeurpz'];

/** Numbers click a word or a mention of the first rows, and letters are keys. */
const STEPS = fc.sample(fc.oneof(fc.nat(1000), fc.constantFrom(...KEYS), fc.constantFrom(...KEYS)), {
  numRuns: 120,
  unbiased: true,
});

async function perform(steps) {
  for (const step of steps) {
    if (typeof step === 'string')
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: step, bubbles: true }));
    else {
      const choices = [...document.querySelectorAll(step % 3 ? '.side .tag' : '.side.target .word')].slice(0, 60);
      choices[Math.floor(step / 3) % choices.length].click();
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** The target's chains as the page lists them. */
async function chainsShown(page) {
  const table = readFileSync(await exported(page, 'Export this list as TSV'));
  const mentions = parse(table, { delimiter: '\t', columns: true, bom: true }).filter(
    ({ side, reason }) => side === 'target' && reason !== 'rejected',
  );
  const chains = groupBy(mentions, ({ document, entity }) => `${document} ${entity}`).values();
  const words = (mention: string) => mention.replace(/∅ ?/g, '').trim();
  return [...chains]
    .map((chain) =>
      chain
        .map(({ sentence, mention }) => `${sentence} ${words(mention)}`)
        .sort()
        .join('|'),
    )
    .sort();
}

const treex = data('treex/wsj_0079.treex.gz');
const news = data('corefud/en_parcorfull-corefud-dev.conllu');

describe.skipIf(noBrowser || noData || noPython)('random corrections', () => {
  it.each([
    ['a Treex file', treex, treex, { sourceLang: 'en', targetLang: 'cs', existing: 'replace', method: 'treex' }],
    [
      'two sources merged with annotation',
      news,
      news,
      { existing: 'merge', also: [news], aligner: 'statistical', threads: 1 },
    ],
  ])('of %s come out as the page shows them', async (_, source, target, options) => {
    const [first, second, output] = ['first.html', 'second.html', 'out.conllu'].map((name) => scratch(name));
    await project(source, target, { ...options, report: first });
    const page = await open(first);
    const before = await chainsShown(page);
    await page.evaluate(perform, STEPS);
    const shown = await chainsShown(page);
    expect(shown).not.toEqual(before);

    const [corrections, reporter] = [await exported(page, /^Export \d+ corrections/), recorder()];
    await project(source, target, { ...options, corrections, output, report: second, reporter });
    expect(reporter.warnings.filter((warning) => warning.includes(corrections))).toEqual([]);
    expect(await chainsShown(await open(second))).toEqual(shown);
    expect(validatorErrors(output)).toBe('');
  });
});
