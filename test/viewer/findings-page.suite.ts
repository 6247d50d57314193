import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { lines } from '../report/texts.ts';
import { scratch } from '../support/run.ts';
import {
  button,
  choose,
  click,
  exported,
  fixture,
  HOSTILE,
  hold,
  noBrowser,
  open,
  openBeside,
  overflowsSideways,
  PHONE,
  press,
  reload,
  soon,
  store,
  storedIn,
  texts,
} from './browser.ts';
import { checkedText, lampStory, RIGHT, WRONG } from './pronouns.ts';

describe.skipIf(noBrowser)('the pronoun report', () => {
  const report = scratch('report.html');
  let story: Awaited<ReturnType<typeof lampStory>>;
  let result: Awaited<ReturnType<typeof pronounsEvaluate>>;
  // The worse system is named first.
  const evaluate = (more = {}) =>
    pronounsEvaluate(story.source, story.systems.toReversed(), { ...story.options, report, ...more });
  beforeAll(async () => {
    story = await lampStory();
    result = await evaluate();
  });

  it('charts the systems by score, as the table ranks them, and the seven counts of each', async () => {
    const page = await open(report, PHONE);
    const ranked = ['right.fr', '=wrong.fr'];
    expect(result.systems.map(({ rank }) => rank)).toEqual([2, 1]);
    await texts(page, '.ranking .name').toEqual(ranked);
    await texts(page, '.ranking .value').toEqual(result.systems.map(({ score }) => score.toFixed(2)).reverse());
    expect(await page.locator('table').first().locator('tbody td:nth-child(2)').allTextContents()).toEqual(ranked);
    await texts(page, '.cards figcaption bdi').toEqual(ranked);
    await texts(page, '.cards .value').toEqual([...'2222222', ...'2222210']);
    await texts(page, '.ranking > p').toEqual([
      expect.stringMatching(/lead of right\.fr over =wrong\.fr means nothing/),
    ]);
    expect(await overflowsSideways(page)).toBe(false);
  });

  it('shows each pronoun in context, and keeps its filters over a change of view and a reload', async () => {
    const page = await open(report);
    await click(button(page, 'Pronouns in context'));
    await choose(page, 'Pronoun', 'it');
    await texts(page, '.case mark').toEqual(['lamp', 'It', 'lampe', 'Il', 'lampe', 'Elle']);
    await texts(page, '.verdict').toEqual(['✗ disagrees', '✓ agrees']);
    await texts(page, '.case').toEqual([expect.stringContaining(HOSTILE)]);
    await texts(page, '.case').toEqual([expect.stringContaining('fem.sg (feminine, singular)')]);
    await choose(page, 'Pronoun', 'All');
    await choose(page, 'Verdict', 'disagrees');
    await choose(page, 'System', 'right.fr');
    await texts(page, 'output').toEqual(['0 pronouns']);
    await choose(page, 'System', '=wrong.fr');
    await page.getByLabel('Search').fill('femme');
    await click(button(page, 'Scores'));
    await click(button(page, 'Pronouns in context'));
    await reload(page);
    await texts(page, '.case h2').toEqual(['She → woman']);
  });

  it('exports only the verdict that is asked for, with id, wrong word and the antecedent’s translation', async () => {
    const page = await open(report);
    await click(button(page, 'Pronouns in context'));
    await choose(page, 'Verdict', 'disagrees');
    const table = readFileSync(await exported(page, 'Export TSV'));
    const wrong = { system: "'=wrong.fr", verdict: 'disagrees', wrong_word: 'Il' };
    expect(parse(table, { delimiter: '\t', columns: true, bom: true })).toMatchObject([
      { ...wrong, id: 'd1s2w1', antecedent_translation: 'lampe' },
      { ...wrong, id: 'd1s4w1', antecedent_translation: 'femme' },
    ]);
  });

  it('lists flags by probability, above a threshold, with reason, rivals and repair', async () => {
    const page = await open(report, PHONE);
    const all = result.systems.flatMap(({ items }) => items).sort((a, b) => b.errorProbability - a.errorProbability);
    await click(button(page, 'Flags'));
    await texts(page, '.repair bdi').toEqual(['Il → Elle', 'Il → Elle']);
    await texts(page, '.rivals li').toContainEqual(expect.stringMatching(/% lamp → lampe fem\.sg .*does not fit/));
    expect(await overflowsSideways(page)).toBe(false);
    await click(button(page, 'Filters'));
    for (const threshold of [0.5, 0, 1]) {
      await page.getByLabel('Threshold').fill(`${threshold}`);
      const flagged = all.filter(({ errorProbability }) => errorProbability > 0 && errorProbability >= threshold);
      await texts(page, '.reason').toEqual(flagged.map(({ reason }) => reason));
    }
    await reload(page);
    expect(await page.getByLabel('Threshold').inputValue()).toBe('1');
  });

  it('keeps decisions from two tabs and an earlier report, and `repair` applies exactly those', async () => {
    const page = await open(report);
    const other = await openBeside(report);
    for (const tab of [page, other]) await click(button(tab, 'Flags'));
    await other.getByLabel('Search').fill('lampe');
    await press(other, 'Enter', 'x');
    await page.bringToFront();
    await button(page, 'Export 1 decision').waitFor();
    await choose(page, 'Decision', 'Open');
    await hold(page, 'a');
    await evaluate({ threshold: 0.4 });
    await reload(page);
    const decisions = await exported(page, 'Export 2 decisions');
    for (const [translation, expected] of [
      [story.systems[1], WRONG.with(3, 'Elle rit .')],
      [story.systems[0], RIGHT],
    ]) {
      const output = scratch('repaired.fr');
      await pronounsRepair(story.source, translation, { targetLang: 'fr', tokenized: true, decisions, output });
      expect(readFileSync(output, 'utf8')).toBe(`${expected.join('\n')}\n`);
    }
  });

  it('keeps the decisions on two files of one name apart, and shows both together', async () => {
    const runs = [lines('hyp.fr', WRONG), lines('hyp.fr', WRONG.with(0, 'La lampe chuta .'))];
    const file = scratch('report.html');
    const write = (systems: string[]) =>
      pronounsEvaluate(story.source, systems, {
        ...story.options,
        alignment: story.options.alignment.slice(-systems.length),
        report: file,
      });
    await write([runs[0]]);
    const page = await open(file);
    const openFlags = async (systems: string[]) => {
      await write(systems);
      await reload(page);
      await click(button(page, 'Flags'));
    };
    await click(button(page, 'Flags'));
    await press(page, 'a', 'a');
    await openFlags([runs[1]]);
    await texts(page, 'output, .offer').toEqual(['2 flags, 0 decided']);
    await press(page, 'u', 'x');
    await openFlags(runs);
    const { systems } = JSON.parse(readFileSync(await exported(page, 'Export 3 decisions'), 'utf8'));
    expect(systems.map(({ decisions }) => decisions.map(({ decision }) => decision))).toEqual([
      ['accept', 'accept'],
      ['reject'],
    ]);
  });

  it('offers the decisions that version 2 stored', async () => {
    const [source, system] = ['en', 'fr'].map((language) => fixture(`release-2/lamp.${language}.txt`));
    const [file, output] = [scratch('report.html'), scratch('repaired.fr')];
    const options = { resolver: 'rules', targetLang: 'fr', sentences: 'segments' };
    const alignment = [lines('links', Array(2).fill('0-0 1-1 2-3 3-7 4-8 5-10 6-11'))];
    await pronounsEvaluate(source, [system], { ...options, alignment, report: file });
    const page = await open(file);
    await store(page, storedIn('release-2/storage.json'));
    await click(button(page, 'Restore them'));
    await pronounsRepair(source, system, { ...options, decisions: await exported(page, 'Export 2 decisions'), output });
    expect(readFileSync(output, 'utf8')).toBe(readFileSync(system, 'utf8').replace('Il a ri', 'Elle a ri'));
  });
});

describe.skipIf(noBrowser)('the check report', () => {
  const decided = (page) => texts(page, '.choices [aria-pressed="true"]');
  const current = (page) => texts(page, '.current .reason');

  it('shows each finding with what it conflicts with, by check, and compares the systems in words', async () => {
    const page = await open((await checkedText()).report, PHONE);
    await texts(page, '.current mark').toEqual(['She', 'Arzt']);
    await click(button(page, 'Filters'));
    await choose(page, 'Check', 'name');
    await texts(page, 'output').toEqual(['20 findings, 0 decided']);
    await current(page).toEqual(['finding 2']);
    expect(await overflowsSideways(page)).toBe(false);
    await click(button(page, 'Scores'));
    await texts(page, '.ranking > p').toEqual([expect.stringContaining('good.de is better than hyp.de')]);
    await texts(page, '.ranking .value').toEqual(['0.00', '40.00']);
  });

  it('takes back no decision but by undo, and takes a double click once', async () => {
    const page = await open((await checkedText()).report);
    await press(page, 'x', 'a', 'x', 'Space', 'q');
    await decided(page).toEqual(['Reject', 'Accept', 'Reject']);
    await press(page, 'a', 'u');
    await decided(page).toEqual(['Reject', 'Accept', 'Reject']);
    await current(page).toEqual(['finding 4']);
    await click(page.locator('.current').getByText('Accept'), 2);
    await decided(page).toEqual(['Reject', 'Accept', 'Reject', 'Accept']);
    await press(page, 'k', 'o');
    await decided(page).toEqual(['Reject', 'Accept', 'Accept']);
  });

  it('acts on no finding that has been scrolled away, and keeps its place over a reload', async () => {
    const page = await open((await checkedText()).report);
    await press(page, 'j');
    await page.mouse.move(600, 500);
    await page.mouse.wheel(0, 1500);
    await soon(() => page.locator('.scroller').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(1400);
    await press(page, 'a');
    await texts(page, 'output').toEqual(['40 findings, 0 decided']);
    await press(page, 'a', ...'jjjjjjjjjjjj');
    await reload(page);
    await press(page, 'x');
    const [{ decisions }] = JSON.parse(readFileSync(await exported(page, 'Export 2 decisions'), 'utf8')).systems;
    expect(decisions.map(({ line, decision }) => `${line} ${decision}`)).toEqual(['2 accept', '15 reject']);
  });

  it('is written by `check`, whose fix makes the accepted edits and no others', async () => {
    const { source, systems, options } = await lampStory();
    const [report, output] = [scratch('report.html'), scratch('fixed.fr')];
    const run = (more) =>
      check(source, [systems[1]], { ...options, alignment: options.alignment.slice(1), checks: ['pronoun'], ...more });
    await run({ report });
    const page = await open(report);
    await page.getByLabel('Search').fill('lampe');
    await press(page, 'Enter', 'a');
    const fixed = await run({ fix: true, output, decisions: await exported(page, 'Export 1 decision') });
    expect(readFileSync(output, 'utf8')).toBe(`${WRONG.with(1, WRONG[1].replace('Il', 'Elle')).join('\n')}\n`);
    expect(fixed.systems[0].findings.map((finding) => finding.fixed)).toEqual([true, undefined]);
  });
});
