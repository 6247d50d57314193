import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { pronounsReview } from '../../src/commands/pronouns/review.ts';
import { pronounsTally } from '../../src/commands/pronouns/tally.ts';
import { lines } from '../report/texts.ts';
import { recorder, scratch } from '../support/run.ts';
import {
  button,
  click,
  exported,
  hold,
  noBrowser,
  open,
  openBeside,
  overflowsSideways,
  PHONE,
  press,
  reload,
  store,
  storedIn,
  texts,
} from './browser.ts';
import { lampStory, RIGHT, WRONG } from './pronouns.ts';

async function reviewOf({ source, systems, options }, more = {}, output = scratch('review.html')) {
  await pronounsReview(source, ...systems, { ...options, ...more, output });
  return output;
}

/** Judges the pronoun in view by keyboard, in favour of "Elle". Returns where that stood. */
async function judge(page, annotationKey = 'y') {
  const rightIsFirst = (await page.locator('.translation mark.pronoun').first().textContent()) === 'Elle';
  await press(page, ...(rightIsFirst ? 'yny1' : 'nyy2'), annotationKey);
  return rightIsFirst;
}

async function giveName(page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Enter');
}

const given = (page) => texts(page, 'fieldset [aria-pressed="true"]');
const judged = (page, count: number) => page.getByText(`${count} of 2 judged`).waitFor();
const sheetOf = (page) => exported(page, 'Export judgements');

describe.skipIf(noBrowser)('the review page', () => {
  let review: string;
  beforeAll(async () => {
    review = await reviewOf(await lampStory());
  });

  it('takes blind judgements by keyboard, across a reload, to a tally of two judges in one browser', async () => {
    const sheets = [];
    let page = await open(review);
    for (const name of ['first', '=second']) {
      await giveName(page, name);
      await judged(page, 0);
      await given(page).toEqual([]);
      expect(await page.locator('#page').innerHTML()).not.toMatch(/right\.fr|wrong\.fr/);
      await page.getByLabel('Comment').fill('=HYPERLINK("x")');
      await press(page, 'Enter');
      const sides = [await judge(page)];
      await press(page, 'ArrowRight');
      await reload(page);
      await judged(page, 1);
      sides.push(await judge(page, name === 'first' ? 'y' : 'n'));
      expect(sides.sort()).toEqual([false, true]);
      sheets.push(await sheetOf(page));
      page = await openBeside(review);
    }
    await click(button(page, 'Continue as first'));
    await judged(page, 2);
    expect(readFileSync(sheets[1], 'utf8')).not.toMatch(/(^|\t)"?=/m);
    const { systems, differences, agreement } = await pronounsTally(sheets);
    expect(systems.a).toMatch(/right\.fr$/);
    expect(differences.all).toMatchObject({
      better: { a: 4, b: 0, equal: 0 },
      correct: { a: { yes: 4, of: 4 }, b: { yes: 0, of: 4 } },
      understandable: { b: { yes: 4, of: 4 } },
      annotationCorrect: { yes: 3, of: 4 },
    });
    expect(agreement).toMatchObject({ better: { observed: 100 }, annotation_correct: { observed: 50 } });
  });

  it('lets a judge change an answer, or start over', async () => {
    const page = await open(review, PHONE);
    await press(page, 'n', 'y', 'ArrowUp', 'ArrowUp', 'y');
    await texts(page, 'legend').toEqual(
      [/translation 1/, /translation 2/, /better/].map((text) => expect.stringMatching(text)),
    );
    await click(button(page, 'Equal'));
    await given(page).toEqual(['Yes', 'Equal']);
    await texts(page, 'legend').toContainEqual(expect.stringContaining('fem.sg (feminine, singular)'));
    expect(await overflowsSideways(page)).toBe(false);
    await click(button(page, 'Start over'));
    await given(page).toEqual([]);
    await click(button(page, 'Undo'));
    await given(page).toEqual(['Yes', 'Equal']);
  });

  it('keeps the answers of two tabs, and finds them when it is made again', async () => {
    const story = await lampStory();
    const file = await reviewOf(story);
    const first = await open(file);
    const second = await openBeside(file);
    await press(second, 'ArrowRight');
    await judge(second);
    await first.bringToFront();
    await judged(first, 1);
    await judge(first);
    await judged(second, 2);
    await reviewOf(story, { seed: 2 }, file);
    await reload(first);
    await click(button(first, 'Continue without a name'));
    await judged(first, 2);
  });

  it('keeps the answers of a judge who corrects their name, unless another judge has come', async () => {
    const page = await open(review);
    await judge(page);
    await giveName(page, 'frist');
    const early = await sheetOf(page);
    await giveName(page, 'first');
    await reload(page);
    await judged(page, 1);
    expect((await pronounsTally([early, await sheetOf(page)])).judges).toEqual(['first']);
    await giveName(page, 'second');
    await click(button(page, 'No, this is another judge'));
    await judged(page, 0);
    expect(await page.getByLabel('Your name').inputValue()).toBe('second');
    await giveName(page, 'First');
    await judged(page, 1);
  });

  it('keeps the answers on two samples apart, though they share pronouns', async () => {
    const story = await lampStory();
    const file = await reviewOf(story);
    const first = await open(file);
    await judge(first);
    await press(first, 'ArrowRight');
    await judge(first);
    const second = await openBeside(await reviewOf(story, { differences: 1 }, file));
    await second.getByText('0 of 1 judged').waitFor();
    await press(second, 'y');
    await click(button(second, 'Start over'));
    await reviewOf(story, {}, file);
    await reload(first);
    await judged(first, 2);
  });

  it('does not ask about an annotation where there is none', async () => {
    const systems = [RIGHT, WRONG].map((text) => lines('fr.txt', text.with(0, 'Cela tomba vite .')));
    const alignment = Array(2).fill(lines('links', ['2-1 3-3', '0-0 1-1 2-2', '0-0 1-1 2-2 3-3', '0-0 1-1 2-2']));
    const page = await open(await reviewOf({ ...(await lampStory()), systems }, { alignment }));
    const asked = [];
    for (const last of ['ArrowRight', 'Escape']) {
      await press(page, 'y', 'y', 'e', 's');
      asked.push(...(await page.locator('legend').allTextContents()).filter((text) => text.includes('annotation')));
      await press(page, 'y', last);
    }
    expect(asked).toEqual([expect.stringContaining('woman')]);
    await judged(page, 2);
    const reporter = recorder();
    await pronounsTally([await sheetOf(page)], { reporter });
    expect(reporter.warnings).toEqual([]);
  });

  it('exports one judge as one, named or not, and the tally counts what is unfinished', async () => {
    const page = await open(review);
    await judge(page);
    await press(page, 'ArrowRight', 'y');
    const [early, reporter] = [await sheetOf(page), recorder()];
    await pronounsTally([early], { reporter });
    expect(reporter.warnings).toEqual([expect.stringContaining('2 of 2 rows have answers, and 1 of those only some')]);
    await press(page, 'y', 'e', 'y');
    const late = await sheetOf(page);
    await giveName(page, 'first');
    const named = await sheetOf(page);
    for (const sheets of [
      [early, late],
      [late, named, early],
    ]) {
      const { judges, differences, agreement } = await pronounsTally(sheets);
      expect([judges.length, agreement]).toEqual([1, undefined]);
      expect(differences.all).toMatchObject({ judgements: 2, better: { a: 1, b: 0, equal: 1 } });
    }
  });

  it('takes a held key as one answer, and takes none back but by undo', async () => {
    const page = await open(review);
    await hold(page, 'y');
    await given(page).toEqual(['Yes']);
    await press(page, 'y', 'e', 's', 'y', 'Space', 'q');
    await given(page).toEqual(['Yes', 'Yes', 'Equal', 'Yes']);
    await page.getByLabel('Comment').pressSequentially('sure');
    await press(page, 'Enter', 'ArrowRight', 'u', 'u');
    await given(page).toEqual(['Yes', 'Yes', 'Equal']);
    await press(page, 'r', 'r');
    await judged(page, 1);
    expect(await page.getByLabel('Comment').inputValue()).toBe('sure');
  });

  it('takes the keys of a Czech or a Russian layout', async () => {
    const page = await open(review);
    for (const [key, code] of [
      ['н', 'KeyY'],
      ['y', 'KeyZ'],
      ['ě', 'Digit2'],
    ]) {
      await page.locator('body').dispatchEvent('keydown', { key, code });
    }
    await given(page).toEqual(['Yes', 'Yes', 'Translation 2']);
  });

  it('shows an annotation that gives a system away only once the answers are final', async () => {
    const other = WRONG.with(0, 'Le lustre tomba .').with(2, 'La dame vint .');
    const page = await open(await reviewOf(await lampStory(other)));
    await press(page, 'y', 'y', '1', 'ArrowUp', '2');
    await given(page).toEqual(['Yes', 'Yes', 'Translation 2']);
    expect(await page.locator('.questions').textContent()).not.toMatch(/lampe|femme/);
    await press(page, 's');
    await texts(page, 'legend').toContainEqual(expect.stringMatching(/lampe|femme/));
    await press(page, 'ArrowUp', '1', 'u', 'u', 'Space', '1');
    await button(page, 'Equal').click({ force: true });
    await reload(page);
    await press(page, 'y');
    await given(page).toEqual(['Yes', 'Yes', 'Translation 2', 'Yes']);
    await judged(page, 1);
  });

  it.each([1, 2])('restores what version %i stored: one pronoun judged, and one begun', async (version) => {
    const page = await open(review);
    await store(page, storedIn(`stored-judgements-v${version}.json`));
    await click(button(page, 'Restore them'));
    await judged(page, 1);
    const { judges, differences } = await pronounsTally([await sheetOf(page)]);
    expect(judges).toEqual(['first']);
    expect(differences.all).toMatchObject({ better: { a: 1 }, correct: { a: { yes: 2 }, b: { yes: 0, of: 2 } } });
  });
});
