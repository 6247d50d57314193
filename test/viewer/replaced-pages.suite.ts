import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { pronounsReview } from '../../src/commands/pronouns/review.ts';
import { pronounsTally } from '../../src/commands/pronouns/tally.ts';
import { rereadFiles } from '../report/release-2.ts';
import { lines } from '../report/texts.ts';
import { scratch } from '../support/run.ts';
import {
  button,
  click,
  exported,
  fixture,
  noBrowser,
  open,
  press,
  reload,
  store,
  storedIn,
  texts,
  visit,
} from './browser.ts';

// The releases wrote these pages, which are cut down to their data, and stored the work of one person: both flags
// decided, and both pronouns judged. Another check, or other links, stand for other models.
const RELEASES = ['0.2.0', '0.3.0'];
const [source, right, wrong] = ['story.en', 'right.fr', 'wrong.fr'].map((name) => fixture(`replaced/${name}`));
const copyOf = (page: string) => scratch('page.html', readFileSync(fixture(`replaced/${page}.txt`), 'utf8'));
const OPTIONS = { resolver: 'rules', sourceLang: 'en', targetLang: 'fr' };
const fewLinks = () => lines('links', Array(4).fill('0-0'));
const allLinks = () => lines('links', Array(2).fill('0-0 1-1 2-2 3-3\n0-0 1-1 2-2 3-3 4-4 5-5 6-6'));
const unplaced = (page) => texts(page, '[aria-label="Unplaced work"] p');

async function reportIn(report: string, links?: string) {
  if (links) await pronounsEvaluate(source, [wrong], { ...OPTIONS, alignment: [links], report });
  else await check(source, [wrong], { ...OPTIONS, alignment: [fewLinks()], checks: ['coverage'], report });
  return report;
}

async function reviewIn(output: string, links = fewLinks(), size = 1, b = wrong) {
  const sizes = { differences: size, matches: size };
  await pronounsReview(source, right, b, { ...OPTIONS, ...sizes, alignment: [links, links], output });
  return output;
}

async function openWith(release: string, file: string) {
  const page = await open(file);
  await store(page, storedIn(`replaced/${release}-storage.json`));
  return page;
}

async function expectDecisions(page) {
  await texts(page, '.flag h2').toEqual(Array(2).fill('From an earlier report'));
  const [decisions, output] = [await exported(page, 'Export 2 decisions'), scratch('repaired.fr')];
  await pronounsRepair(source, wrong, { ...OPTIONS, decisions, output });
  expect(readFileSync(output, 'utf8')).toBe(readFileSync(wrong, 'utf8').replace('il rit', 'elle rit'));
}

async function expectAnswers(page) {
  await texts(page, '.heading p').toEqual([' 2 of 2 judged']);
  const { judges, differences } = await pronounsTally([await exported(page, 'Export judgements')]);
  expect(judges).toEqual(['first']);
  expect(differences.all).toMatchObject({
    better: { a: 2 },
    correct: { a: { yes: 2 }, b: { yes: 0, of: 2 } },
    annotationCorrect: { yes: 2 },
  });
}

describe.skipIf(noBrowser).each(RELEASES)('a page from other models than those of release %s', (release) => {
  it('has all decisions of the report that it replaces, however often it is made', async () => {
    const page = await openWith(release, await reportIn(await reportIn(copyOf(`${release}-report`))));
    await unplaced(page).toEqual([]);
    await click(button(page, 'Restore them'));
    await expectDecisions(page);
  });

  it('has all answers of the review that it replaces, also outside its sample', async () => {
    const page = await openWith(release, await reviewIn(await reviewIn(copyOf(`${release}-review`))));
    await unplaced(page).toEqual([]);
    await texts(page, '.heading p').toEqual([' 0 of 1 judged']);
    await click(button(page, 'Restore them'));
    await expectAnswers(page);
  });

  it('lists a flag once that is raised again', async () => {
    const page = await openWith(release, await reportIn(copyOf(`${release}-report`), allLinks()));
    await click(button(page, 'Restore them'));
    await click(button(page, 'Flags'));
    await texts(page, '.list-head output').toEqual(['2 flags, 2 decided']);
  });

  it('counts what it cannot place without the old page, until that is dismissed', async () => {
    const page = await openWith(release, await reportIn(scratch('new.html')));
    await unplaced(page).toEqual([expect.stringContaining('holds 2 decisions')]);
    await visit(page, await reviewIn(scratch('new.html')));
    await store(page, storedIn(`replaced/${release}-storage.json`));
    await unplaced(page).toEqual([expect.stringContaining('holds 1 answer ')]);
    await texts(page, '[aria-label="Stored work"] p').toEqual([expect.stringContaining('about 1 pronoun ')]);
    await click(button(page, 'Do not mention this again'));
    await reload(page);
    await unplaced(page).toEqual([]);
  });

  it('takes nothing over about words that have changed', async () => {
    const changed = scratch('wrong.fr', readFileSync(wrong, 'utf8').replace('cassa', 'brûla'));
    const page = await openWith(release, await reviewIn(copyOf(`${release}-review`), fewLinks(), 1, changed));
    await texts(page, '[aria-label="Stored work"] p').toEqual([expect.stringContaining('about 1 pronoun ')]);
  });
});

describe.skipIf(noBrowser)('a page that is made again', () => {
  it('moves the decisions of release 0.2.0 to the words of a file that is read otherwise now', async () => {
    const [{ target }, report, output] = [
      rereadFiles('placeholders.xlf'),
      copyOf('0.2.0-placeholders'),
      scratch('fixed.xlf'),
    ];
    const options = { ...OPTIONS, aligner: 'statistical', checks: ['pronoun'] };
    await check(target, [], { ...options, report });
    const page = await open(report);
    await store(page, { 'antecede:2:decisions': storedIn('release-2/reread/storage.json')['antecede:2:decisions'] });
    await click(button(page, 'Restore them'));
    await check(target, [], { ...options, fix: true, output, decisions: await exported(page, 'Export 2 decisions') });
    expect(readFileSync(output, 'utf8').match(/qu'\w+ \w+/g)).toEqual(["qu'il tomba", "qu'elle cassa", "qu'elle rit"]);
  });

  it('drops its copies of what it showed where the work needs their room', async () => {
    const page = await open(await reportIn(scratch('report.html'), allLinks()));
    await page.evaluate(() => {
      for (let size = 2 ** 22, at = 0; size >= 1; at++) {
        try {
          localStorage.setItem(`antecede:3:shown:other ${at}`, JSON.stringify('x'.repeat(size)));
        } catch {
          size = Math.floor(size / 2);
        }
      }
    });
    await click(button(page, 'Flags'));
    await press(page, 'a');
    await reload(page);
    await texts(page, 'header .primary').toEqual(['Export 1 decision']);
  });

  it('needs no old page for the work of this release', async () => {
    const [report, review] = [
      await reportIn(scratch('report.html'), allLinks()),
      await reviewIn(scratch('review.html'), allLinks(), 2),
    ];
    const page = await open(report);
    await click(button(page, 'Flags'));
    await click(page.locator('.flag', { hasText: 'laughed' }).getByText('Accept'));
    await click(page.locator('.flag', { hasText: 'broke' }).getByText('Reject'));
    rmSync(report);
    await visit(page, await reportIn(report));
    await expectDecisions(page);

    await visit(page, review);
    await page.getByLabel('Your name').fill('first');
    await press(page, 'Enter');
    for (const _ of [1, 2]) {
      const isRightFirst = (await page.locator('.translation').first().textContent()).includes("qu'elle");
      await press(page, ...(isRightFirst ? 'yny1y' : 'nyy2y'), 'ArrowRight');
    }
    rmSync(review);
    await visit(page, await reviewIn(review));
    await click(button(page, 'Restore them'));
    await expectAnswers(page);
  });
});
