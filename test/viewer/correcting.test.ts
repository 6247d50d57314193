import { describe, expect, it } from 'vitest';
import { corpusFile, dogStory, lines } from '../report/texts.ts';
import { choose, hold, noBrowser, open, PHONE, press, soon, texts } from './browser.ts';
import { correctedBy, listed, reportOn, tag, word } from './projection.ts';

const selected = (page) => texts(page, '.selected .word');
const rejected = (page) => texts(page, '.rejected .word');
const exportLabel = (page) => soon(() => page.locator('header .primary').textContent());

describe.skipIf(noBrowser)('correcting', () => {
  it('acts on the mention that the inspector shows, pointed at or focused', async () => {
    const page = await open(await reportOn(await dogStory()));
    await tag(page, 'target', 'Anna').click();
    await tag(page, 'target', 'Sie').hover();
    await texts(page, '.details h2 bdi').toEqual(['Sie']);
    await press(page, 'x');
    await rejected(page).toEqual(['Sie']);
    await tag(page, 'target', 'einen kleinen Hund').focus();
    await texts(page, '.details h2 bdi').toEqual(['einen kleinen Hund']);
    await press(page, 'x');
    await rejected(page).toEqual(['einen', 'kleinen', 'Hund', 'Sie']);
  });

  it('takes a held key once, and typed words not at all', async () => {
    const page = await open(await reportOn(await dogStory()));
    await tag(page, 'target', 'einen kleinen Hund').click();
    await hold(page, ']');
    await selected(page).toEqual(['kleinen', 'Hund']);
    await tag(page, 'target', 'Anna').click();
    await page.keyboard.type('xaver and max');
    await soon(() => page.getByRole('alert').textContent()).toContain('typing outside a field');
    await exportLabel(page).toBe('Export 1 correction');
    await press(page, 'Tab');
    await tag(page, 'target', 'Sie').click();
    await press(page, 'x');
    await hold(page, 'u');
    await exportLabel(page).toBe('Export 1 correction');
  });

  it('keeps its place in the queue after a mention is added or confirmed', async () => {
    const story = await dogStory();
    const page = await open(await reportOn(story));
    await choose(page, 'Order', 'In text order');
    await tag(page, 'target', 'Anna').click();
    await word(page, 'sang').click();
    await press(page, 'a', 'j');
    await selected(page).toEqual(['einen', 'kleinen', 'Hund']);
    await press(page, 'c');
    await selected(page).toEqual(['Er']);
    await texts(page, '.listed .status').toSatisfy((all) => all[1] === 'corrected' && all[2] !== 'corrected');
    await tag(page, 'source', 'it').click();
    await press(page, 'a', '<', 'j');
    await selected(page).toEqual(['Sie']);
    expect((await correctedBy(page, story)).chains[1].slice(0, 2)).toEqual(['einen kleinen Hund', 'Er']);
  });

  it('takes keys in the entity menu, and an entity from the list', async () => {
    const story = await dogStory();
    const page = await open(await reportOn(story));
    await choose(page, 'Order', 'In text order');
    await tag(page, 'target', 'Anna').click();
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
    const numbers = Array.from({ length: 25 }, (_, at) => 10 + ((at * 37) % 90));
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
    expect(seen).toEqual(Array(50).fill(true));
  });

  it('gives an added relative pronoun its own confidence and reason, and leaves it uncorrected', async () => {
    const story = {
      source: await corpusFile('en.conllu', 'en', { d: ['[a The man] [a who] laughs', '[b The book] I read'] }),
      target: lines('de.txt', ['Der Mann , der lacht', 'Das Buch , das ich las']),
      options: { ...(await dogStory()).options, alignment: lines('links', ['0-0 1-1 2-3 3-4', '0-0 1-1 2-4 3-5']) },
    };
    const page = await open(await reportOn(story));
    const factsOf = async (one, mention: string) => {
      await tag(one, 'target', mention).click();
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
