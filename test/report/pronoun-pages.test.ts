import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { pronounsTally } from '../../src/commands/pronouns/tally.ts';
import { antecede, scratch } from '../support/run.ts';
import { button, exported, HOSTILE, noChromium, open, overflowsSideways, press, soon, texts } from './browser.ts';
import { corpusFile, lines } from './texts.ts';

const ENGLISH = ['[a The lamp] fell .', '[a It] broke .', '[b The woman] came .', '[b She] laughed .'];
const RIGHT = ['La lampe tomba .', 'Elle cassa .', 'La femme vint .', 'Elle rit .'];
const WRONG = ['La lampe tomba .', `Il cassa . ${HOSTILE}`, 'La femme vint .', 'Il rit .'];
const PHONE = { viewport: { width: 360, height: 700 } };

const [report, review] = [scratch('report.html'), scratch('review.html')];

describe.skipIf(noChromium)('the pronoun pages', () => {
  beforeAll(async () => {
    const links = lines('links', ['0-0 1-1 2-2 3-3', '0-0 1-1 2-2', '0-0 1-1 2-2 3-3', '0-0 1-1 2-2']);
    const files = [
      await corpusFile('en.conllu', 'en', { story: ENGLISH }),
      lines('right.fr', RIGHT),
      lines('=wrong.fr', WRONG),
    ];
    const flags = [
      '--source-lang',
      'en',
      '--target-lang',
      'fr',
      '--tokenized',
      '--alignment',
      links,
      '--alignment',
      links,
    ];
    expect(antecede(['pronouns', 'evaluate', ...files, ...flags, '--report', report])).toMatchObject({ status: 0 });
    expect(antecede(['pronouns', 'review', ...files, ...flags, '-o', review])).toMatchObject({ status: 0 });
  });

  it('chart the seven counts of each system', async () => {
    const page = await open(report, PHONE);
    await texts(page, '.chart figcaption bdi').toEqual(['right.fr', '=wrong.fr']);
    await texts(page, '.chart [aria-label="text"] text').toEqual([...'2222222', ...'2222210']);
    expect(await overflowsSideways(page)).toBe(false);
  });

  it('show each pronoun in context, filtered by system, pronoun and verdict', async () => {
    const page = await open(report);
    await button(page, 'Pronouns in context').click();
    await page.getByLabel('Pronoun', { exact: true }).selectOption('it');
    await texts(page, '.case mark').toEqual(['lamp', 'It', 'lampe', 'Elle', 'lampe', 'Il']);
    await texts(page, '.verdict').toEqual(['✓ agrees', '✗ disagrees']);
    expect(await page.locator('.case').textContent()).toContain(HOSTILE);
    await page.getByLabel('Pronoun', { exact: true }).selectOption('');
    await page.getByLabel('Verdict').selectOption('disagrees');
    await page.getByLabel('System').selectOption({ label: 'right.fr' });
    await texts(page, 'output').toEqual(['0 pronouns']);
    await page.getByLabel('System').selectOption({ label: '=wrong.fr' });
    await texts(page, 'output').toEqual(['2 pronouns']);
    await page.getByLabel('Search').fill('femme');
    await texts(page, '.case h2').toEqual(['She → woman']);
    expect(readFileSync(await exported(page, 'Export TSV'), 'utf8')).toMatch(/\n'=wrong\.fr\tstory\t4\tShe\t/);
  });

  /** Judges the pronoun in view by keyboard, in favour of "Elle". Returns where that stood. */
  async function judge(page, annotationKey: string) {
    const rightIsFirst = (await page.locator('.translation mark.pronoun').first().textContent()) === 'Elle';
    await press(page, ...(rightIsFirst ? 'yny1' : 'nyy2'), annotationKey);
    return rightIsFirst;
  }

  it('take blind judgements by keyboard, across a reload, to a tally of two judges', async () => {
    const sheets = [];
    for (const name of ['first', '=second']) {
      const page = await open(review);
      expect(await page.locator('#page').innerHTML()).not.toMatch(/right\.fr|wrong\.fr/);
      await page.getByLabel('Your name').fill(name);
      await page.getByLabel('Comment').fill('=HYPERLINK("x")');
      await press(page, 'Enter');
      const sides = [await judge(page, 'y')];
      await press(page, 'ArrowRight');
      await page.reload();
      await page.getByText('1 of 2 judged').waitFor();
      sides.push(await judge(page, name === 'first' ? 'y' : 'n'));
      expect(sides.sort()).toEqual([false, true]);
      sheets.push(await exported(page, 'Export judgements'));
    }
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

  it('let a judge change an answer, or start over', async () => {
    const page = await open(review, PHONE);
    await press(page, 'n', 'y', 'ArrowUp', 'ArrowUp', 'y');
    await texts(page, 'legend').toEqual(
      [/translation 1/, /translation 2/, /better/].map((text) => expect.stringMatching(text)),
    );
    await button(page, 'Equal').click();
    await texts(page, 'fieldset [aria-pressed="true"]').toEqual(['Yes', 'Equal']);
    expect(await overflowsSideways(page)).toBe(false);
    await button(page, 'Start over').click();
    await soon(() => page.locator('[aria-pressed="true"]').count()).toBe(0);
  });
});
