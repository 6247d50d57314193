import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contrastFigures, evaluateSet } from '../../bench/pronouns/figures.ts';
import { contrast, isHeldOut, linesOf } from '../../bench/pronouns/sets.ts';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { noData } from '../support/environment.ts';
import { noEncoder } from '../support/models.ts';
import { recorder, scratch } from '../support/run.ts';

const file = (name: string, text: string) => scratch(name, `${text.replaceAll(' | ', '\n')}\n`);

describe.skipIf(noData || noEncoder)('from plain text, with the encoder', { timeout: 300_000 }, () => {
  test('a wrong "es" and a wrong sex are flagged, and repaired unless the noun is wrong too', async () => {
    const [source, translation, output] = [
      file(
        'a.en',
        'The doctor came late. | She was tired. | We bought a lamp. | It is broken. | My sister lives in Rome. | She works at a bank.',
      ),
      file(
        'a.de',
        'Der Arzt kam spät. | Er war müde. | Wir haben eine Lampe gekauft. | Es ist kaputt. | Meine Schwester lebt in Rom. | Er arbeitet bei einer Bank.',
      ),
      scratch('repaired.de'),
    ];
    const options = { sourceDocs: file('a.docs', 'a | a | b | b | c | c'), threads: 1 };
    const [{ items }] = (await pronounsEvaluate(source, [translation], options)).systems;
    const flags = items.filter(({ verdict }) => verdict === 'disagrees');
    expect(flags.map(({ line }) => line).sort()).toEqual([2, 4, 6]);
    expect(flags.find(({ line }) => line === 4).reason).toBe(
      '"It" stands for "lamp", translated as "Lampe" (feminine singular), but "Es" is neuter singular.',
    );
    const { left } = await pronounsRepair(source, translation, { ...options, output });
    expect(left).toMatchObject([{ line: 2, reason: '"Arzt" must change too' }]);
    const expected = readFileSync(translation, 'utf8')
      .replace('Es ist', 'Sie ist')
      .replace('Er arbeitet', 'Sie arbeitet');
    expect(readFileSync(output, 'utf8')).toBe(expected);
  });

  test('lines that are no translation earn nothing, and draw a warning', async () => {
    const reporter = recorder();
    const files = [
      file(
        'right.cs',
        'Moje sestra koupila starý dům u řeky. | V létě opravila jeho střechu. | Teď tam bydlí se svými dětmi.',
      ),
      file(
        'wrong.cs',
        'Vlak do Ostravy má dnes velké zpoždění. | Ceny benzinu letos opět rychle rostou. | Zítra bude na horách silně sněžit.',
      ),
    ];
    const english = file(
      'a.en',
      'My sister bought an old house by the river. | She repaired its roof in the summer. | Now she lives there with her children.',
    );
    const { systems } = await pronounsEvaluate(english, files, {
      targetLang: 'cs',
      threads: 1,
      reporter,
    });
    expect(systems).toMatchObject([
      { score: 100, faultyLines: [] },
      { score: 0, accuracyWithDrops: 0 },
    ]);
    expect(reporter.warnings.join()).toMatch(/wrong.cs:\d: garbled/);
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
    expect(figures.rightFlagged).toBeLessThanOrEqual(10);
  });
});
