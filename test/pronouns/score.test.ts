import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findFaults } from '../../src/align/faulty-lines/find.ts';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { scoreFrom } from '../../src/pronouns/results/score.ts';
import { splitWords } from '../../src/text/tokenize.ts';
import { data, noData } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';

const file = (name: string, ...lines: string[]) => scratch(name, `${lines.join('\n')}\n`);
const source = file(
  'source.en',
  'The table is old.',
  'It wobbles.',
  'My sister lives in Rome.',
  'She works at a bank.',
);
const german = (second: string, fourth: string) =>
  file('system.de', 'Der Tisch ist alt.', second, 'Meine Schwester lebt in Rom.', fourth);
const right = german('Er wackelt.', 'Sie arbeitet bei einer Bank.');
const wrong = german('Er wackelt.', 'Er arbeitet bei einer Bank.');
const RULES = { targetLang: 'de', resolver: 'rules', threads: 1 };

describe('the score, even without the encoder', () => {
  test('takes nothing for a paraphrase, and gives nothing for a missing or copied line', async () => {
    const paraphrase = german('Der Tisch wackelt.', 'Dort arbeitet meine Schwester.');
    const broken = german('', 'She works at a bank.');
    const reporter = recorder();
    const { systems } = await pronounsEvaluate(source, [right, paraphrase, wrong, broken], { ...RULES, reporter });
    expect(systems.map(({ score, rank }) => [score, rank])).toEqual([
      [100, 1],
      [100, 1],
      [50, 3],
      [0, 4],
    ]);
    expect(systems[3].faultyLines).toEqual([
      { line: 2, fault: 'missing' },
      { line: 4, fault: 'untranslated' },
    ]);
    expect(reporter.warnings).toContain(`${broken}:2: no translation (line 2); their pronouns earn nothing`);
    expect(reporter.warnings.join()).toContain('flags are less reliable');

    const ofRepair = recorder();
    await pronounsRepair(source, broken, { ...RULES, reporter: ofRepair });
    expect(ofRepair.warnings.join()).toContain(`${broken}:4: the source is left untranslated`);
  });

  test("does not depend on the call's other systems", async () => {
    const [alone, beside] = [
      await pronounsEvaluate(source, [wrong], RULES),
      await pronounsEvaluate(source, [wrong, right], RULES),
    ];
    expect({ ...beside.systems[0], rank: 1 }).toEqual(alone.systems[0]);
  });

  test('stays as it is at another threshold, as the counts of the paper do', async () => {
    const [usual, lenient] = await Promise.all(
      [0.5, 1].map(async (threshold) => (await pronounsEvaluate(source, [wrong], { ...RULES, threshold })).systems[0]),
    );
    expect([usual.flagged, lenient.flagged]).toEqual([1, 0]);
    expect([lenient.score, lenient.counts]).toEqual([usual.score, usual.counts]);
    await expect(pronounsEvaluate(source, [wrong], { ...RULES, threshold: 50 })).rejects.toMatchObject({
      code: 'BAD_CALL',
    });
  });

  test('is absent, with the rank, where the source has no pronouns', async () => {
    const { systems } = await pronounsEvaluate(
      file('a.en', 'The table is old.'),
      [file('a.de', 'Der Tisch ist alt.')],
      RULES,
    );
    expect(systems[0]).toMatchObject({ score: null, interval: null, rank: null });
  });
});

describe('the interval', () => {
  const credits = (earned: number, all: number, chainSize = 1) =>
    Array.from({ length: all }, (_, at) => ({ chain: `${Math.floor(at / chainSize)}`, earned: at < earned }));

  test("is Wilson's for independent pronouns, as in Newcombe (1998), and wider for chains", () => {
    const { low, high } = scoreFrom(credits(81, 263)).interval;
    expect([low, high].map((bound) => bound.toFixed(2))).toEqual(['25.53', '36.62']);
    expect(scoreFrom(credits(81, 263, 9)).interval.low).toBeLessThan(20);
  });

  test('holds the score and lies between 0 and 100', () => {
    const anyCredits = fc.array(fc.record({ chain: fc.constantFrom('a', 'b', 'c'), earned: fc.boolean() }), {
      minLength: 1,
    });
    const property = fc.property(anyCredits, (some) => {
      const { score, interval } = scoreFrom(some);
      expect([0, interval.low, score, interval.high, 100].toSorted((a, b) => a - b)).toEqual([
        0,
        interval.low,
        score,
        interval.high,
        100,
      ]);
      expect(interval.high).toBeGreaterThan(interval.low);
    });
    fc.assert(property);
  });
});

test.skipIf(noData)('a lost line shows as a run of shifted ones, from lengths and spelling alone', () => {
  const [english, czech] = ['source.en', 'reference-A.cs'].map((name) =>
    readFileSync(data(`pronouns/wmt21-en-cs/${name}`), 'utf8')
      .split('\n')
      .slice(0, 121)
      .map((line) => splitWords(line)),
  );
  const faults = findFaults(
    english.slice(0, 120).map((words, at) => ({ source: words, target: czech[at < 80 ? at : at + 1] })),
  );
  expect(faults.slice(0, 78).filter(Boolean)).toEqual([]);
  expect(faults.slice(80).filter(Boolean).length).toBeGreaterThan(35);
  expect(faults.filter((fault) => fault === 'shifted').length).toBeGreaterThan(30);
});
