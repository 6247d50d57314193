import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { CORRECTED_IN_REREAD, projectReread, RELEASE_2, REREAD } from '../report/release-2.ts';
import { chainsOfFile, corpusFile, dogStory, ENGLISH, GERMAN, LINKS, lines, PROJECTED } from '../report/texts.ts';
import { recorder, scratch } from '../support/run.ts';
import {
  button,
  click,
  downloaded,
  noBrowser,
  open,
  openBeside,
  press,
  reload,
  soon,
  store,
  storedIn,
  texts,
} from './browser.ts';
import { correctedBy, edit, exportedCorrections, openDog, reportOn, tag, word } from './projection.ts';

/** What a report of release 0.1.0 on the dog story stored after every kind of correction, and what that means. */
const VERSION_1 = storedIn('stored-corrections-v1.json');
const CORRECTED = [['Hund', 'Er', 'das Tier', 'Er'], ['ihrem', 'Sie'], ['ihrem Bruder'], ['sang']];

const offer = (page) => soon(async () => (await page.locator('.offer p').allTextContents()).join());

/** Writes the report again in its place, with other flags. */
async function remake(page, story, report: string, more) {
  await reportOn(story, more, report);
  await reload(page);
}

describe.skipIf(noBrowser)('corrections in the browser', () => {
  it('are one work in two tabs, also of a report that was made again', async () => {
    const story = await dogStory();
    const report = await reportOn(story);
    const first = await open(report);
    await edit(first, 'Anna', 'x');
    await click(word(first, 'sang'));
    await press(first, 'a');
    await reportOn(story, { corrections: await exportedCorrections(first), minConfidence: 0.01 }, report);
    const second = await openBeside(report);
    await edit(second, 'sang', 'x');
    await click(word(second, 'fand'));
    await press(second, 'a');
    await first.bringToFront();
    await tag(first, 'target', 'fand').waitFor();
    await edit(first, 'einen kleinen Hund', ']');
    const expected = 'fand|kleinen Hund|Er|ihrem|Sie|ihrem Bruder|Er'.split('|');
    await button(second, 'Export 3 corrections').waitFor();
    expect((await correctedBy(second, story)).chains.flat()).toEqual(expected);
    await reload(first);
    expect((await correctedBy(first, story)).chains.flat()).toEqual(expected);
    await offer(first).toBe('');
  });

  it('give their latest state, in whatever order the exports are given', async () => {
    const { page, story } = await openDog();
    await click(word(page, 'Tier'));
    await press(page, 'a');
    await edit(page, 'Anna', 'x');
    const early = await exportedCorrections(page);
    await press(page, 'u');
    await edit(page, 'Tier', '[');
    expect((await correctedBy(page, story, [early])).chains).toEqual([...PROJECTED, ['das Tier']]);
  });

  it('of another job on the same text are offered, as far as they are later', async () => {
    const story = await dogStory();
    const report = await reportOn(story);
    const page = await open(report);
    await edit(page, 'Anna', 'x');
    await edit(page, 'einen kleinen Hund', ']');
    const corrections = await exportedCorrections(page);
    await press(page, ']');
    await click(word(page, 'sang'));
    await press(page, 'a');
    const { chains } = await correctedBy(page, story);

    const moved = await dogStory();
    await remake(page, moved, report, {});
    await offer(page).toMatch(/holds 3 corrections.*“Anna”, “Hund”, “sang”/);
    await texts(page, '.rejected').toEqual([]);
    const saved = readFileSync(await downloaded(page, 'Save them as a file'), 'utf8');
    expect(JSON.parse(saved).documents[0].corrections).toHaveLength(3);

    await remake(page, moved, report, { corrections });
    await offer(page).toMatch(/holds 2 corrections.*“Hund”, “sang”/);
    await click(button(page, 'Restore them'));
    expect((await correctedBy(page, story)).chains).toEqual(chains);
    await edit(page, 'sang', 'x');
    await reload(page);
    await offer(page).toBe('');
  });

  it.each(RELEASE_2)('that version 2 stored on $name reach the same words', async ({ run, expected }) => {
    const [report, output] = [scratch('report.html'), scratch('out.conllu')];
    await run({ report });
    const page = await open(report);
    await store(page, storedIn('release-2/storage.json'));
    await texts(page, '.side.target').toContainEqual(expect.stringMatching(/wohnte im Haus|at the station/));
    await click(button(page, 'Restore them'));
    await offer(page).toBe('');
    await run({ corrections: await exportedCorrections(page), output });
    expect(await chainsOfFile(output)).toEqual(expected);
  });

  it.each(REREAD)('that version 2 stored on %s reach the same words', async (name) => {
    const [report, output] = [scratch('report.html'), scratch('out.conllu')];
    await projectReread(name, { report });
    const page = await open(report);
    const stored = Object.entries(storedIn('release-2/reread/storage.json'));
    await store(page, Object.fromEntries(stored.filter(([, { target }]) => target === name)));
    // Units that are now documents of their own cannot show a link between them.
    const isApart = /groups|units/.test(name);
    if (!isApart) await click(button(page, 'Restore them'));
    const corrections = await (isApart ? downloaded(page, 'Save them as a file') : exportedCorrections(page));
    await projectReread(name, { corrections, output });
    expect(await chainsOfFile(output)).toEqual(CORRECTED_IN_REREAD);
  });

  it('are not lost from sight when the text has changed', async () => {
    const story = await dogStory();
    const report = await reportOn(story);
    const page = await open(report);
    await edit(page, 'Anna', 'x');
    writeFileSync(story.target, GERMAN.with(3, 'Er tanzte .').join('\n'));
    await remake(page, story, report, {});
    await offer(page).toContain('1 cannot be restored here');
    expect(await button(page, 'Restore them').isDisabled()).toBe(true);
  });

  it('are restored from what version 1 stored, which stays as it was', async () => {
    const { page, story } = await openDog();
    await store(page, VERSION_1);
    await offer(page).toMatch(/holds 5 corrections from another report/);
    await click(button(page, 'Restore them'));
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
    await click(button(page, 'Restore them'));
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
      await click(tag(whole, 'target', 'Anna').nth(which));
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
    const { page } = await openDog();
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
