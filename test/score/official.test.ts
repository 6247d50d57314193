import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { score } from '../../src/commands/score.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { COREFUD_FILES, data, noData } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';

/** The official scorer prints two decimals. */
const TOLERANCE = 0.0051;

const records = (name) =>
  readFileSync(data(`scorer/${name}`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.skipIf(noData)('score', () => {
  it('gives every figure of all 131 official answers', async () => {
    const answers = records('answers.jsonl');
    const wrong = [];
    for (const { key, response, match, keepSingletons, zeroMatch, conll, metrics } of answers) {
      const options = { match, singletons: keepSingletons, zeroMatch };
      const result = await score(data(`scorer/${key}`), data(`scorer/${response}`), options);
      const check = (name, found, wanted) => {
        if (!(Math.abs(found - wanted) <= TOLERANCE)) wrong.push(`${response} ${match} ${name}: ${found} ≠ ${wanted}`);
      };
      check('conll', result.conll, conll);
      for (const [metric, figures] of Object.entries(metrics)) {
        for (const [name, value] of Object.entries(figures))
          check(`${metric} ${name}`, result.metrics[metric][name], value);
      }
    }
    expect(answers).toHaveLength(131);
    expect(wrong).toEqual([]);
  });

  it('does what is right where the official scorer crashes or errs', async () => {
    const faults = records('faults/expected.jsonl');
    for (const { name, key, response, expect: wanted } of faults) {
      const reporter = recorder();
      const scoring = score(data(`scorer/${key}`), data(`scorer/${response}`), { reporter });
      if (wanted.error) {
        await expect(scoring, name).rejects.toThrow(wanted.error);
        await expect(scoring, name).rejects.toMatchObject({
          file: data(`scorer/${response}`),
          line: expect.any(Number),
        });
        continue;
      }
      expect(Math.abs((await scoring).conll - wanted.conll), name).toBeLessThanOrEqual(TOLERANCE);
      if (wanted.warning) expect(reporter.warnings.join('\n'), name).toContain(wanted.warning);
      else expect(reporter.warnings, name).toEqual([]);
    }
    expect(faults).toHaveLength(22);
  });

  it('picks the side of a Treex file by any code of its language', async () => {
    const file = data('treex/wsj_0079.treex.gz');
    expect(await score(file, file, { lang: 'ces' })).toMatchObject({
      conll: 100,
      signature: expect.stringContaining('lang:cs'),
    });
  });

  it.each(COREFUD_FILES)('gives 100 to %s with its Entity values written anew', async (name) => {
    const file = data(`corefud/${name}`);
    const documents = await collect(readCorpus(file));
    const copy = scratch(name);
    await writeCorpus(
      copy,
      documents.map((document) => ({ ...document, entities: [...document.entities] })),
    );
    const { zero, ...metrics } = (await score(file, copy, { singletons: true })).metrics;
    for (const { f1 } of Object.values(metrics)) expect(f1).toBe(100);
    expect(zero.f1).toBe(/^(cs|es|en_gum)/.test(name) ? 100 : 0);
  });
});
