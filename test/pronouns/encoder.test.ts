import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contrastFigures, evaluateSet } from '../../bench/pronouns/figures.ts';
import { contrast, isHeldOut, linesOf } from '../../bench/pronouns/sets.ts';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { data, noData } from '../support/environment.ts';
import { noEncoder } from '../support/models.ts';
import { recorder, scratch } from '../support/run.ts';

const fault = (name: string) => data(`faults/${name}`);

describe.skipIf(noData || noEncoder)('from plain text, with the encoder', { timeout: 300_000 }, () => {
  test('a wrong "es" and a wrong sex are flagged, and repaired unless the noun is wrong too', async () => {
    const [source, translation, output] = [fault('cases.en'), fault('cases.de'), scratch('repaired.de')];
    const options = { sourceDocs: fault('cases.docs'), threads: 1 };
    const [{ items }] = (await pronounsEvaluate(source, [translation], options)).systems;
    const flags = items.filter(({ verdict }) => verdict === 'disagrees');
    expect(flags.map(({ line }) => line).sort()).toEqual([3, 5, 7]);
    expect(flags.find(({ line }) => line === 5).reason).toBe(
      '"It" stands for "lamp", translated as "Lampe" (feminine singular), but "Es" is neuter singular.',
    );
    const { left } = await pronounsRepair(source, translation, { ...options, output });
    expect(left).toMatchObject([{ line: 3, reason: '"Arzt" must change too' }]);
    const expected = readFileSync(translation, 'utf8')
      .replace('Es ist', 'Sie ist')
      .replace('Er arbeitet', 'Sie arbeitet');
    expect(readFileSync(output, 'utf8')).toBe(expected);
  });

  test('lines that are no translation earn nothing, and draw a warning', async () => {
    const reporter = recorder();
    const files = [fault('unrelated-right.cs'), fault('unrelated-wrong.cs')];
    const { systems } = await pronounsEvaluate(fault('unrelated.en'), files, {
      targetLang: 'cs',
      threads: 1,
      reporter,
    });
    expect(systems).toMatchObject([
      { score: 100, faultyLines: [] },
      { score: 0, accuracyWithDrops: 0 },
    ]);
    expect(reporter.warnings.join()).toMatch(/unrelated-wrong.cs:\d: garbled/);
  });

  test('most wrong pronouns of held-out subtitles are caught, and few right ones are flagged', async () => {
    const whole = contrast('de');
    // Every tenth item, since they are sorted by their pronoun. An item has two lines.
    const sample = (file: string) => {
      const lines = linesOf(file).filter((_, at) => (at >> 1) % 10 === 1 && isHeldOut(at >> 1));
      return scratch('sample.txt', `${lines.join('\n')}\n`);
    };
    const [source, right, wrong, sourceDocs] = [whole.source, whole.right, whole.wrong, whole.options.sourceDocs].map(
      sample,
    );
    const set = { ...whole, source, right, wrong, options: { sourceDocs, targetLang: 'de' } };
    const figures = await contrastFigures(set, await evaluateSet(set, { threads: 1 }), () => true);
    expect(figures.wrongFlagged).toBeGreaterThanOrEqual(65);
    expect(figures.rightFlagged).toBeLessThanOrEqual(5);
  });
});
