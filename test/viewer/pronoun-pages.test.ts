import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { scratch } from '../support/run.ts';
import {
  button,
  choose,
  exported,
  HOSTILE,
  hold,
  noBrowser,
  open,
  openBeside,
  overflowsSideways,
  PHONE,
  press,
  reload,
  texts,
} from './browser.ts';
import { lampStory, RIGHT, WRONG } from './pronouns.ts';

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
    expect(await overflowsSideways(page)).toBe(false);
  });

  it('shows each pronoun in context, and keeps its filters over a change of tab', async () => {
    const page = await open(report);
    await button(page, 'Pronouns in context').click();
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
    await button(page, 'Scores').click();
    await button(page, 'Pronouns in context').click();
    await texts(page, '.case h2').toEqual(['She → woman']);
  });

  it('exports only the verdict that is asked for, with id, wrong word and the antecedent’s translation', async () => {
    const page = await open(report);
    await button(page, 'Pronouns in context').click();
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
    await button(page, 'Flags').click();
    await texts(page, '.repair bdi').toEqual(['Il → Elle', 'Il → Elle']);
    await texts(page, '.rivals li').toContainEqual(expect.stringMatching(/% lamp → lampe fem\.sg .*does not fit/));
    expect(await overflowsSideways(page)).toBe(false);
    await button(page, 'Filters').click();
    for (const threshold of [0.5, 0, 1]) {
      await page.getByLabel('Threshold').fill(`${threshold}`);
      const flagged = all.filter(({ errorProbability }) => errorProbability > 0 && errorProbability >= threshold);
      await texts(page, '.reason').toEqual(flagged.map(({ reason }) => reason));
    }
  });

  it('keeps decisions from two tabs and an earlier report, and `repair` applies exactly those', async () => {
    const page = await open(report);
    const other = await openBeside(page, report);
    for (const tab of [page, other]) await button(tab, 'Flags').click();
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
});
