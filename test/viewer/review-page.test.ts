import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { pronounsReview } from '../../src/commands/pronouns/review.ts';
import { pronounsTally } from '../../src/commands/pronouns/tally.ts';
import { ROOT } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';
import {
  answerQuestions,
  button,
  exported,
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
  texts,
} from './browser.ts';
import { lampStory, WRONG } from './pronouns.ts';

/** What a review page of release 0.1.0 stored: one pronoun judged, and one begun. */
const VERSION_1 = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/viewer/stored-judgements-v1.json'), 'utf8'));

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
      page = await openBeside(page, review);
    }
    await button(page, 'Continue as first').click();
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
    await button(page, 'Equal').click();
    await given(page).toEqual(['Yes', 'Equal']);
    await texts(page, 'legend').toContainEqual(expect.stringContaining('fem.sg (feminine, singular)'));
    expect(await overflowsSideways(page)).toBe(false);
    await button(page, 'Start over').click();
    await given(page).toEqual([]);
  });

  it('keeps the answers of two tabs, and finds them when it is made again', async () => {
    const story = await lampStory();
    const file = await reviewOf(story);
    const first = await open(file);
    const second = await openBeside(first, file);
    await press(second, 'ArrowRight');
    await judge(second);
    await first.bringToFront();
    await judged(first, 1);
    await judge(first);
    await judged(second, 2);
    await reviewOf(story, { seed: 2 }, file);
    await reload(first);
    await button(first, 'Continue without a name').click();
    await judged(first, 2);
  });

  it('gives unnamed answers a name only if they are that person’s', async () => {
    const page = await open(review);
    await judge(page);
    answerQuestions(page, false);
    await giveName(page, 'second');
    await judged(page, 0);
    await giveName(page, '');
    await judged(page, 1);
    answerQuestions(page, true);
    await giveName(page, 'first');
    await reload(page);
    await judged(page, 1);
    expect(await page.getByLabel('Your name').inputValue()).toBe('first');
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

  it('takes a held key as one answer, and typed words as none', async () => {
    const page = await open(review);
    await page.keyboard.type('nyní, any one');
    await soon(() => page.getByRole('alert').textContent()).toContain('typing outside a field');
    await given(page).toEqual([]);
    await press(page, 'Escape');
    await hold(page, 'y');
    await given(page).toEqual(['Yes']);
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
    await press(page, 'ArrowUp', '1');
    await button(page, 'Equal').click({ force: true });
    await reload(page);
    await press(page, 'y');
    await given(page).toEqual(['Yes', 'Yes', 'Translation 2', 'Yes']);
    await judged(page, 1);
  });

  it('restores what version 1 stored', async () => {
    const page = await open(review);
    await store(page, VERSION_1);
    await button(page, 'Restore first’s answers').click();
    await judged(page, 1);
    const { judges, differences } = await pronounsTally([await sheetOf(page)]);
    expect(judges).toEqual(['first']);
    expect(differences.all).toMatchObject({ better: { a: 1 }, correct: { a: { yes: 2 }, b: { yes: 0, of: 2 } } });
  });
});
