import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { corpusFile, dogStory, lines } from '../report/texts.ts';
import { button, choose, click, hold, noBrowser, open, PHONE, press, reload, soon, texts } from './browser.ts';
import { correctedBy, details, edit, listed, openDog, reportOn, tag, word } from './projection.ts';

const selected = (page) => texts(page, '.selected .word');
const rejected = (page) => texts(page, '.rejected .word');
const exportLabel = (page) => soon(() => page.locator('header .primary').textContent());

describe.skipIf(noBrowser)('correcting', () => {
  it('acts on the selected mention alone, whatever is pointed at or was clicked before', async () => {
    const { page } = await openDog();
    await choose(page, 'Order', 'In text order');
    await edit(page, 'Anna', 'j');
    await tag(page, 'target', 'Sie').hover();
    await texts(page, '.side.target .lit .word').toEqual(['Anna', 'ihrem', 'Sie']);
    await texts(page, '.details h2 bdi').toEqual(['einen kleinen Hund']);
    // A browser gives the focus back like this when its tab comes to the front.
    await page.evaluate(() => document.activeElement.dispatchEvent(new FocusEvent('focusin', { bubbles: true })));
    await press(page, 'x');
    await rejected(page).toEqual(['einen', 'kleinen', 'Hund']);
    await tag(page, 'target', 'Sie').focus();
    await selected(page).toEqual(['Sie']);
    await press(page, 'k');
    expect(await page.locator('.tag:focus').count()).toBe(0);
  });

  it('takes a held key or a double click once, and a key without a meaning not at all', async () => {
    const { page, story } = await openDog();
    await edit(page, 'einen kleinen Hund');
    await hold(page, ']');
    await selected(page).toEqual(['kleinen', 'Hund']);
    await press(page, 'm', 'a', 'q', 'Escape');
    await edit(page, 'Anna', 'x', 'm', 'Space', 'q', 'Enter');
    await edit(page, 'Sie');
    await click(button(page, 'Reject'), 2);
    await press(page, 'Space');
    await click(tag(page, 'source', 'it'));
    await click(button(page, 'Place in the translation'), 2);
    await exportLabel(page).toBe('Export 4 corrections');
    await hold(page, 'u');
    await exportLabel(page).toBe('Export 3 corrections');
    expect((await correctedBy(page, story)).chains).toEqual([
      ['kleinen Hund', 'Er'],
      ['ihrem'],
      ['ihrem Bruder', 'Er'],
    ]);
  });

  it('undoes and redoes every action, also after a reload, and shows which', async () => {
    const { page } = await openDog();
    const state = () => page.locator('.side.target').allTextContents();
    const states = [await state()];
    for (const action of [
      () => edit(page, 'Anna', 'x'),
      () => edit(page, 'Sie', 'c'),
      () =>
        word(page, 'sang')
          .click()
          .then(() => press(page, 'a')),
      () => choose(page, 'Entity', '2 · einen kleinen Hund'),
      () => button(page, 'Start over').click(),
    ]) {
      await action();
      states.push(await state());
    }
    await reload(page);
    for (const before of states.toReversed().slice(1)) {
      await press(page, 'u');
      expect(await state()).toEqual(before);
    }
    await selected(page).toEqual(['Anna']);
    await texts(page, '.toast').toEqual(['Undone: reject “Anna”']);
    for (const [at, after] of states.slice(1).entries()) {
      await press(page, at % 2 ? 'r' : 'Control+Shift+Z');
      expect(await state()).toEqual(after);
    }
  });

  it('keeps its filters, order and selection over a reload, and reaches the search on a phone', async () => {
    const { page } = await openDog(PHONE);
    await choose(page, 'Order', 'In text order');
    await edit(page, 'Sie', '/');
    await page.keyboard.type('fütterte');
    expect(
      await page
        .getByLabel('Search')
        .evaluate(
          (field) =>
            document.elementFromPoint(field.getBoundingClientRect().x + 9, field.getBoundingClientRect().y + 9) ===
            field,
        ),
    ).toBe(true);
    await reload(page);
    await texts(page, '.number').toEqual(['3']);
    await selected(page).toEqual(['Sie']);
    expect(await page.locator('[aria-label="Order"]').inputValue()).toBe('text');
  });

  it('leaves the source of untouched mentions as it was when one moves to their entity', async () => {
    const { page, story } = await openDog();
    await edit(page, 'Anna', 'e');
    await click(tag(page, 'target', 'ihrem Bruder'));
    const written = readFileSync((await correctedBy(page, story)).output, 'utf8');
    const traces = [...written.matchAll(/\((d1\.e\d)-[^()]*?source:(d1\.e\d)/g)].map(([, own, source]) => [
      own,
      source,
    ]);
    expect(traces).toEqual([3, 2, 2, 3, 1, 1, 3].map((number) => Array(2).fill(`d1.e${number}`)));
  });

  it('takes types and split antecedents to the output', async () => {
    const { page, story } = await openDog();
    await edit(page, 'Anna');
    await choose(page, 'Entity type', 'person');
    await click(word(page, 'Tier'));
    await press(page, 'a');
    for (const part of ['Anna', 'einen kleinen Hund', 'ihrem Bruder', 'einen kleinen Hund']) {
      await press(page, 'p');
      await click(tag(page, 'target', part));
    }
    const { output, report } = await correctedBy(page, story);
    expect(readFileSync(output, 'utf8')).toMatch(/\(d1\.e1-person-.*SplitAnte=d1\.e1<d1\.e4,d1\.e3<d1\.e4/s);
    await open(report);
    await edit(page, 'Tier');
    await details(page).toContain('Parts1 · Anna + 3 · ihrem Bruder');
    await edit(page, 'Sie');
    await details(page).toContain('· person');
  });

  it('keeps its place in the queue after a mention is added or confirmed', async () => {
    const { page, story } = await openDog();
    await choose(page, 'Order', 'In text order');
    await click(tag(page, 'target', 'Anna'));
    await click(word(page, 'sang'));
    await press(page, 'a', 'j');
    await selected(page).toEqual(['einen', 'kleinen', 'Hund']);
    await press(page, 'c');
    await selected(page).toEqual(['Er']);
    await texts(page, '.listed .status').toSatisfy((all) => all[1] === 'corrected' && all[2] !== 'corrected');
    await click(tag(page, 'source', 'it'));
    await press(page, 'a', '<', 'j');
    await selected(page).toEqual(['Sie']);
    expect((await correctedBy(page, story)).chains[1].slice(0, 2)).toEqual(['einen kleinen Hund', 'Er']);
  });

  it('takes keys in the entity menu, and an entity from the list', async () => {
    const { page, story } = await openDog();
    await choose(page, 'Order', 'In text order');
    await click(tag(page, 'target', 'Anna'));
    await press(page, 'm');
    await soon(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Entity');
    await press(page, 'ArrowDown', 'j', 'j');
    await selected(page).toEqual(['Er']);
    await press(page, 'e');
    await page.locator('.listed').last().click();
    expect((await correctedBy(page, story)).chains).toEqual([
      ['Anna', 'einen kleinen Hund'],
      ['Er', 'ihrem Bruder', 'Er'],
      ['ihrem', 'Sie'],
    ]);
  });

  it('keeps the mention in view on a phone, through steps and edits', async () => {
    const filler = (count: number) => Array.from({ length: count }, (_, at) => `w${at}`).join(' ');
    const numbers = Array.from({ length: 12 }, (_, at) => 10 + ((at * 37) % 90));
    const story = {
      source: await corpusFile('en.conllu', 'en', { d: numbers.map((count) => `${filler(count)} [a Anna] sang .`) }),
      target: lines(
        'de.txt',
        numbers.map((count) => `${filler(count)} Anna sang .`),
      ),
      options: (await dogStory()).options,
    };
    const alignment = lines(
      'links',
      numbers.map((count) => `${count}-${count}`),
    );
    const page = await open(await reportOn(story, { alignment, method: 'paper' }), PHONE);
    const isInView = () =>
      page.evaluate(async () => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const [view, box] = ['.text .scroller', '.selected'].map((one) =>
          document.querySelector(one)?.getBoundingClientRect(),
        );
        return box?.top >= view.top - 1 && box.bottom <= view.bottom + 1;
      });
    const seen = [];
    for (const key of numbers.flatMap(() => ['j', '}'])) {
      await press(page, key);
      seen.push(await isInView());
    }
    expect(seen).toEqual(Array(24).fill(true));
  });

  it('gives an added relative pronoun its own confidence and reason, and leaves it uncorrected', async () => {
    const story = {
      source: await corpusFile('en.conllu', 'en', { d: ['[a The man] [a who] laughs', '[b The book] I read'] }),
      target: lines('de.txt', ['Der Mann , der lacht', 'Das Buch , das ich las']),
      options: { ...(await dogStory()).options, alignment: lines('links', ['0-0 1-1 2-3 3-4', '0-0 1-1 2-4 3-5']) },
    };
    const page = await open(await reportOn(story));
    const factsOf = async (one, mention: string) => {
      await click(tag(one, 'target', mention));
      await texts(one, '.details h2 bdi').toEqual([mention]);
      return (await one.locator('.fact').allTextContents()).filter((fact) => /^(Confidence|Reason)/.test(fact));
    };
    const relative = await factsOf(page, 'das');
    const noun = await factsOf(page, 'Das Buch');
    expect(relative.filter((fact) => !noun.includes(fact))).toHaveLength(2);
    await press(page, ']');
    const again = await open((await correctedBy(page, story)).report);
    expect(await factsOf(again, 'das')).toEqual(relative);
    await choose(again, 'Outcome', 'Corrected');
    await listed(again).toEqual(['Buch']);
  });
});
