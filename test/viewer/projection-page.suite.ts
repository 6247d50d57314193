import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { analyze } from '../../src/commands/analyze.ts';
import { corpusFile, dogStory, ENGLISH, GERMAN, LINKS, lines } from '../report/texts.ts';
import { scratch } from '../support/run.ts';
import {
  button,
  choose,
  click,
  exported,
  HOSTILE,
  inFirefox,
  noBrowser,
  open,
  overflowsSideways,
  PHONE,
  press,
  reload,
  soon,
  texts,
} from './browser.ts';
import { correctedBy, details, listed, openDog, reportOn, tag, word } from './projection.ts';

describe.skipIf(noBrowser)('the projection report', () => {
  it('lights up a chain in both languages, with alignment, confidence and reason', async () => {
    const { page } = await openDog();
    await texts(page, '.side.target .mention .mention .word').toEqual(['ihrem']);
    await tag(page, 'source', 'a small dog').hover();
    await texts(page, '.side.source .lit .word').toEqual(['a', 'small', 'dog', 'It', 'it']);
    await texts(page, '.side.target .lit .word').toEqual(['einen', 'kleinen', 'Hund', 'Er']);
    await texts(page, '.side.target .aligned').toEqual(['einen', 'kleinen', 'Hund']);
    await details(page).toMatch(/Confidence[01]\.\d\d.*placed on its aligned words.*dog – Hund/);
    const looks = await page
      .locator('.lit')
      .evaluateAll((all) =>
        all.map((one) => `${one.style.cssText} ${Number.parseInt(one.querySelector('.tag').textContent, 10)}`),
      );
    expect(new Set(looks).size).toBe(1);

    await tag(page, 'source', 'it').focus();
    await details(page).toMatch(/Lost.*Alignmentnone/);
  });

  it('lists the least confident first, and steps through them by keyboard', async () => {
    const { page } = await openDog();
    const statuses = await page.locator('.listed .status').allTextContents();
    expect(statuses).toEqual([...statuses.slice(0, 7).sort(), 'lost']);
    await choose(page, 'Order', 'In text order');
    await press(page, 'Escape', 'j', 'j', 'j', 'k');
    await texts(page, '.selected .word').toEqual(['einen', 'kleinen', 'Hund']);
    await press(page, 't', 'Shift+Tab', 'Enter');
    await texts(page, '.selected .word').toEqual(['Anna']);
  });

  it('filters by document, type, confidence and outcome, and searches', async () => {
    const { options } = await dogStory();
    const source = await corpusFile('en.conllu', 'en', { dog: ENGLISH, cat: ['[a The cat] slept .'] });
    const target = lines('de.txt', [...GERMAN, 'Die Katze schlief .']);
    const alignment = lines('links', [...LINKS, '0-0 1-1 2-2 3-3']);
    const page = await open(await reportOn({ source, target, options }, { alignment }));
    const confidences = await page.locator('.listed .status').allTextContents();
    for (const [label, option, mentions, sentences] of [
      ['Document', 'cat', ['Die Katze'], ['1']],
      ['Mention type', 'Possessive pron.', ['ihrem'], ['2']],
      ['Outcome', 'Lost', ['it'], ['3']],
    ]) {
      await choose(page, label, option);
      await listed(page).toEqual(mentions);
      await texts(page, '.number').toEqual(sentences);
      await click(button(page, 'Clear'));
    }
    for (const limit of [1, 0.9, 0.1]) {
      await choose(page, 'Confidence', `Below ${limit}`);
      await texts(page, '.listed .status').toEqual(confidences.filter((value) => Number(value) < limit));
    }
    await click(button(page, 'Clear'));
    await press(page, '/');
    await page.keyboard.type('FUTTERTE das');
    await texts(page, '.number').toEqual(['3']);
  });

  it('takes every kind of correction to the output, across a reload and a second round', async () => {
    const { page, story } = await openDog();
    await click(tag(page, 'target', 'Anna'));
    await press(page, 'x');
    await click(tag(page, 'target', 'einen kleinen Hund'));
    await press(page, ']', ']', ']', 'u');
    await click(button(page, 'Start one word later'));
    await click(tag(page, 'target', 'Er').last());
    await choose(page, 'Entity', '2 · einen kleinen Hund');
    await click(tag(page, 'source', 'it'));
    await click(button(page, 'Place in the translation'));
    await word(page, 'das').click({ modifiers: ['Shift'] });
    await word(page, 'Tier').click({ modifiers: ['Shift'] });
    await click(word(page, 'sang'));
    await press(page, 'a');
    await reload(page);
    const first = await correctedBy(page, story);
    expect(first.chains).toEqual([['Hund', 'Er', 'das Tier', 'Er'], ['ihrem', 'Sie'], ['ihrem Bruder'], ['sang']]);

    const again = await open(first.report);
    await tag(again, 'source', 'Anna').hover();
    await details(again).toContain('rejected by a correction');
    await tag(again, 'source', 'it').hover();
    await details(again).toMatch(/das Tier.*placed by a correction/);
    await click(button(again, 'Add a mention to sentence 1'));
    await press(again, '>', 'e');
    await click(tag(again, 'target', 'sang'));
    await click(word(again, 'folgte'));
    await click(button(again, 'Add a mention here'));
    expect((await correctedBy(again, story)).chains).toEqual([
      ['fand', 'sang'],
      ...first.chains.slice(0, 3).toSpliced(1, 0, ['folgte']),
    ]);
  });

  it('offers no correction that repeats a span, and undoes all the way', async () => {
    const { page } = await openDog();
    await click(tag(page, 'target', 'ihrem'));
    await word(page, 'Bruder').click({ modifiers: ['Shift'] });
    await soon(() => page.getByRole('alert').textContent()).toContain('Not possible');
    await press(page, '}');
    await texts(page, '.selected .word').toEqual(['ihrem', 'Bruder', '.']);
    await click(button(page, 'Reject'));
    await click(button(page, 'Restore'));
    for (let step = 0; step < 3; step++) await click(button(page, 'Undo'));
    await texts(page, '.selected .word').toEqual(['ihrem']);
    expect(await button(page, 'Export corrections').isDisabled()).toBe(true);
  });

  it('shows a new zero, takes its empty node back when it is rejected, and adds another', async () => {
    const story = {
      source: await corpusFile('en.conllu', 'en', { d: ['[a She] has arrived'] }),
      target: await corpusFile('es.conllu', 'es', { d: ['Ayer/ADV/3/advmod ha/AUX/3/aux llegado/VERB/0/root'] }),
      options: { sourceLang: 'en', targetLang: 'es', alignment: lines('links', ['1-1 2-2']) },
    };
    const page = await open(await reportOn(story));
    await click(tag(page, 'target', '∅'));
    await details(page).toContain('became a new empty node');
    await press(page, 'x');
    const { chains, output } = await correctedBy(page, story);
    expect(chains).toEqual([]);
    expect(readFileSync(output, 'utf8')).not.toMatch(/^\d\.1\t/m);

    await click(word(page, 'Ayer'));
    await press(page, 'z', '>');
    await texts(page, '.side.target .word').toEqual(['Ayer', '∅', '∅', 'ha', 'llegado']);
    const added = await correctedBy(page, story);
    expect(added.chains).toEqual([['∅']]);
    expect(readFileSync(added.output, 'utf8').match(/^\d\.1\t.*/gm)).toEqual([
      expect.stringMatching(/^1\.1\t.*PRON.*\t3:nsubj\tEntity=/),
    ]);
  });

  it('charts the scores against gold, and lists the examples of a cell or a bar', async () => {
    const { source, options } = await dogStory();
    const gold = await corpusFile('gold.conllu', 'de', {
      dog: [
        '[a Anna] fand [b einen kleinen Hund] .',
        '[b Er] folgte [c [a ihrem] Bruder] .',
        '[a Sie] fütterte [b das Tier] .',
        '[b Er] sang .',
      ],
    });
    const report = scratch('report.html');
    const { total } = await analyze(source, gold, { ...options, report });
    const page = await open(report);
    await choose(page, 'Error factor', 'Alignment');
    await listed(page).toEqual(['das Tier', 'Er']);

    const totals = page.locator('table').first().locator('tr').last().getByRole('button');
    const { precision, recall, f1 } = total.anaphora;
    await click(button(page, 'Scores'));
    expect(await totals.allTextContents()).toEqual(['7', ...[precision, recall, f1].map((value) => value.toFixed(2))]);
    await click(totals.nth(1));
    await listed(page).toEqual(['Er']);
    await press(page, 'j');
    await details(page).toContain('Wrong linkto ihrem Bruder, through mention matching');

    await click(button(page, 'Scores'));
    await page.locator('.chart').first().locator('.bars > *').last().click();
    await listed(page).toEqual(['Er', 'das Tier', 'Er']);

    // Table 3 counts mentions here: "Er" of the last sentence has a wrong link, but is aligned and matched.
    const factors = page.locator('table').nth(1).locator('tr').last().getByRole('button');
    for (const [column, mentions] of [['das Tier'], ['ihrem Bruder'], []].entries()) {
      await click(button(page, 'Scores'));
      await click(factors.nth(column));
      await listed(page).toEqual(mentions);
    }
    await click(button(page, 'Scores'));
    await page.setViewportSize(PHONE.viewport);
    const { x, width } = await page.getByText('Table 3. Alignment').boundingBox();
    expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);
    expect([total.aligned, total.matching.precision]).toEqual([600 / 7, 600 / 7].map((share) => expect.closeTo(share)));
  });

  it('shows markup as text, and exports no formula', async () => {
    const { options } = await dogStory();
    const name = '<img src=x onerror=alert(1)>.txt';
    const source = await corpusFile('en.conllu', 'en', { [HOSTILE]: ['[a =1+1] fell'] });
    const target = lines(name, [`=1+1 ${HOSTILE}`]);
    const page = await open(await reportOn({ source, target, options }, { alignment: lines('links', ['0-0 1-1']) }));
    await texts(page, '.side.target .word').toEqual(['=1+1', HOSTILE]);
    await texts(page, '.document').toEqual([HOSTILE]);
    expect(await page.title()).toBe(`en.conllu → ${name}`);
    expect(await page.locator('img').count()).toBe(0);
    const table = readFileSync(await exported(page, 'Export this list as TSV'), 'utf8');
    expect(table).toContain("\t'=1+1\t");
    expect(table).not.toMatch(/(^|\t)"?=/m);
  });

  it('fits a phone, and sets Hebrew from the right', async () => {
    const story = {
      source: await corpusFile('en.conllu', 'en', { d: ['[a IBM] bought [b the small factory]'] }),
      target: lines('he.txt', ['IBM קנתה את המפעל הקטן']),
      options: { sourceLang: 'en', targetLang: 'he', alignment: lines('links', ['0-0 1-1 3-4 4-3']) },
    };
    const page = await open(await reportOn(story), { viewport: { width: 360, height: 700 } });
    const [first, second] = [await word(page, 'IBM').boundingBox(), await word(page, 'קנתה').boundingBox()];
    expect(first.x).toBeGreaterThan(second.x);
    await click(button(page, 'Filters'));
    await click(tag(page, 'target', 'IBM'));
    await click(button(page, 'Reject'));
    expect(await overflowsSideways(page)).toBe(false);
  });

  // Playwright cannot set Firefox's colour scheme.
  it.skipIf(inFirefox)('follows a dark scheme', async () => {
    const { page } = await openDog();
    await page.emulateMedia({ colorScheme: 'dark' });
    onTestFinished(() => page.emulateMedia({ colorScheme: 'light' }));
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
      'rgb(22, 24, 28)',
    );
  });

  it('draws only what is in view of a long text, wherever it is scrolled', async () => {
    const numbers = Array.from({ length: 2500 }, (_, at) => at + 1);
    const padding = (number: number) => ' la'.repeat(number % 7 === 0 ? 40 : 0);
    const story = {
      source: await corpusFile('en.conllu', 'en', { d: numbers.map((number) => `[a Anna] ${number}`) }),
      target: lines(
        'de.txt',
        numbers.map((number) => `Anna ${number}${padding(number)}`),
      ),
      options: {
        ...(await dogStory()).options,
        alignment: lines(
          'links',
          numbers.map(() => '0-0 1-1'),
        ),
      },
    };
    const page = await open(await reportOn(story, { method: 'paper' }));
    await page.getByText('2,500 sentence pairs').waitFor();
    const view = page.getByRole('region', { name: 'Sentence pairs' });
    const scrollBy = (pixels: number) =>
      view.evaluate(async (element, by) => {
        element.scrollTop += by;
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      }, pixels);
    await scrollBy(60_000);
    const row = await page.locator('.row[data-row]').nth(12).getAttribute('data-row');
    const top = async () => (await page.locator(`[data-row="${row}"]`).boundingBox()).y;
    expect(Number(row)).toBeGreaterThan(1000);
    for (const pixels of [300, 300, -450]) {
      const before = await top();
      await scrollBy(pixels);
      expect(Math.abs(before - pixels - (await top()))).toBeLessThan(2);
    }
    await scrollBy(1e7);
    await soon(() => page.locator('.number').last().textContent()).toBe('2500');
    expect(await page.locator('.row').count()).toBeLessThan(50);
    await press(page, 'j');
    await soon(() => page.locator('.number').first().textContent()).toBe('1');
  });
});
