import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { chainsOfFile, corpusFile, dogStory, ENGLISH, GERMAN, LINKS, lines, PROJECTED } from '../report/texts.ts';
import { ROOT } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';
import { button, exported, noBrowser, open, openBeside, press, reload, soon, store, texts } from './browser.ts';
import { correctedBy, exportedCorrections, reportOn, tag, word } from './projection.ts';

/** What a report of release 0.1.0 on the dog story stored after every kind of correction, and what that means. */
const VERSION_1 = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/viewer/stored-corrections-v1.json'), 'utf8'));
const CORRECTED = [['Hund', 'Er', 'das Tier', 'Er'], ['ihrem', 'Sie'], ['ihrem Bruder'], ['sang']];

const offer = (page) => soon(async () => (await page.locator('.offer p').allTextContents()).join());

async function edit(page, mention: string, ...keys: string[]) {
  await tag(page, 'target', mention).first().click();
  await press(page, ...keys);
}

/** Writes the report again in its place, with other flags. */
async function remake(page, story, report: string, more) {
  await reportOn(story, more, report);
  await reload(page);
}

describe.skipIf(noBrowser)('corrections in the browser', () => {
  it('are kept from two tabs', async () => {
    const story = await dogStory();
    const report = await reportOn(story);
    const first = await open(report);
    const second = await openBeside(first, report);
    await word(second, 'sang').click();
    await press(second, 'a');
    await first.bringToFront();
    await button(first, 'Export 1 correction').waitFor();
    await word(first, 'fand').click();
    await press(first, 'a');
    await second.bringToFront();
    await button(second, 'Export 2 corrections').waitFor();
    await edit(second, 'Anna', 'x');
    expect((await correctedBy(second, story)).chains.flat()).toEqual(
      'fand|einen kleinen Hund|Er|ihrem|Sie|ihrem Bruder|Er|sang'.split('|'),
    );
  });

  it('are offered by a report that is made again, as far as it lacks them', async () => {
    const story = await dogStory();
    const report = await reportOn(story);
    const page = await open(report);
    await edit(page, 'Anna', 'x');
    await edit(page, 'einen kleinen Hund', ']');
    const corrections = await exportedCorrections(page);
    await press(page, ']');
    await word(page, 'sang').click();
    await press(page, 'a');
    const { chains } = await correctedBy(page, story);

    await remake(page, story, report, { minConfidence: 0.01 });
    await offer(page).toMatch(/holds 3 corrections.*“Anna”, “Hund”, “sang”/);
    const saved = readFileSync(await exported(page, 'Save them as a file'), 'utf8');
    expect(JSON.parse(saved).documents[0].corrections).toHaveLength(3);

    await remake(page, story, report, { corrections });
    await offer(page).toMatch(/holds 2 corrections.*“Hund”, “sang”/);
    await button(page, 'Restore them').click();
    await reload(page);
    expect((await correctedBy(page, story)).chains).toEqual(chains);
    await offer(page).toBe('');

    await remake(page, story, report, { corrections: await exportedCorrections(page) });
    await texts(page, '.listed .status').toContain('corrected');
    await offer(page).toBe('');
  });

  it('are not lost from sight when the text has changed', async () => {
    const story = await dogStory();
    const report = await reportOn(story);
    const page = await open(report);
    await edit(page, 'Anna', 'x');
    await remake(page, { ...story, target: lines('dog.de.txt', GERMAN.with(3, 'Er tanzte .')) }, report, {});
    await offer(page).toContain('1 cannot be restored here');
    expect(await button(page, 'Restore them').isDisabled()).toBe(true);
  });

  it('are restored from what version 1 stored, which stays as it was', async () => {
    const story = await dogStory();
    const page = await open(await reportOn(story));
    await store(page, VERSION_1);
    await offer(page).toMatch(/holds 5 corrections from a report of an earlier release/);
    await button(page, 'Restore them').click();
    expect((await correctedBy(page, story)).chains).toEqual(CORRECTED);
    const [[key, edits]] = Object.entries(VERSION_1);
    expect(JSON.parse(await page.evaluate((name) => localStorage.getItem(name), key))).toEqual(edits);
  });

  it('of version 1 follow a projection that has changed, and say what they cannot follow', async () => {
    const dog = await dogStory();
    const options = { ...dog.options, method: 'paper', alignment: lines('links', LINKS.with(1, '1-1 2-2 3-3 4-4')) };
    const story = { ...dog, options };
    const page = await open(await reportOn(story));
    await store(page, VERSION_1);
    await offer(page).toContain('1 cannot be restored');
    await button(page, 'Restore them').click();
    const { chains } = await correctedBy(page, story);
    expect(chains).toEqual([['Hund', 'das Tier'], ['ihrem', 'Sie'], ['Bruder', 'Er'], ['sang']]);
  });

  it('of version 1 are not offered for another text', async () => {
    const { options } = await dogStory();
    const source = await corpusFile('en.conllu', 'en', { cat: ['[a The cat] slept .'] });
    const story = { source, target: lines('de.txt', ['Die Katze schlief .']), options };
    const page = await open(await reportOn(story, { alignment: lines('links', ['0-0 1-1 2-2 3-3']) }));
    await store(page, VERSION_1);
    await texts(page, '.listed .words > bdi').toEqual(['Die Katze']);
    await offer(page).toBe('');
  });

  it("of other shards go into a shard's export, and all exports apply together", async () => {
    const source = await corpusFile('en.conllu', 'en', { one: ENGLISH, two: ENGLISH });
    const options = { ...(await dogStory()).options, alignment: lines('links', [...LINKS, ...LINKS]) };
    const story = { source, target: lines('de.txt', [...GERMAN, ...GERMAN]), options };
    const whole = await open(await reportOn(story));
    for (const which of [0, 1]) {
      await tag(whole, 'target', 'Anna').nth(which).click();
      await press(whole, 'x');
    }
    const corrections = await exportedCorrections(whole);
    const files = [];
    for (const shard of ['1/2', '2/2']) {
      const page = await open(await reportOn(story, { corrections, shard }));
      await edit(page, 'einen kleinen Hund', ']');
      files.push(await exportedCorrections(page));
    }
    const chainsWith = async (given: string[]) => {
      const [output, reporter] = [scratch('out.conllu'), recorder()];
      await project(source, story.target, { ...options, corrections: given, output, reporter });
      expect(reporter.warnings).toEqual([]);
      return chainsOfFile(output);
    };
    const [moved, unmoved] = ['kleinen Hund', 'einen kleinen Hund'].map((dog) => [
      [dog, 'Er'],
      ['ihrem', 'Sie'],
      PROJECTED[2],
    ]);
    expect(await chainsWith([files[0]])).toEqual([...moved, ...unmoved]);
    expect(await chainsWith(files)).toEqual([...moved, ...moved]);
  });

  it('warn where the browser keeps nothing', async () => {
    const page = await open(await reportOn(await dogStory()));
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await edit(page, 'Anna', 'x');
    await edit(page, 'Sie', 'x');
    await texts(page, '.notice').toEqual([expect.stringContaining('does not keep your work')]);
    await button(page, 'Export 2 corrections').waitFor();
  });
});
