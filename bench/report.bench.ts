import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { launchChromium } from '../test/support/chromium.ts';
import { data } from '../test/support/environment.ts';
import { copiesOf } from './copies.ts';
import { describeCost, measureAntecede, scratch } from './measure.ts';

const PAIRS = 50_000;
/** The page is measured, and not the encoder. */
const WITHOUT_MODELS = ['--resolver', 'rules'];
const TED = data('projection/ted-en-fr');

const megabytes = (file: string): string => `${(statSync(file).size / 1e6).toFixed(2)} MB`;

function repeated(file: string, copies: number, name: string): string {
  writeFileSync(scratch(name), copiesOf(readFileSync(file, 'utf8'), copies));
  return scratch(name);
}

/** Runs in the page: marks the first frame that has sentences, and the first that has the whole report. */
const WATCH = `
  const signs = { drawn: '.passage', unpacked: '.heading [aria-busy="false"]' };
  for (const [name, selector] of Object.entries(signs)) {
    const look = () => (document.querySelector(selector) ? setTimeout(() => performance.mark(name)) : requestAnimationFrame(look));
    look();
  }`;

async function secondsUntil(page: Page, mark: string): Promise<string> {
  const time = await page.evaluate(async (name) => {
    while (performance.getEntriesByName(name).length === 0) await new Promise((resolve) => setTimeout(resolve, 100));
    return performance.getEntriesByName(name)[0].startTime;
  }, mark);
  return `${(time / 1000).toFixed(2)} s`;
}

async function open(file: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(0);
  await page.addInitScript(WATCH);
  await page.goto(pathToFileURL(file).href);
  const [painted, whole] = [await secondsUntil(page, 'drawn'), await secondsUntil(page, 'unpacked')];
  console.log(`  first paint of sentences after ${painted}, all unpacked after ${whole}`);
  console.log(`  ${await page.locator('.heading p').textContent()}`);
  const text = page.getByRole('region', { name: 'Sentence pairs' });
  await text.evaluate((view) => view.scrollTo(0, view.scrollHeight));
  const size = await text.locator('li').first().getAttribute('aria-setsize');
  await text.locator(`li[aria-posinset="${size}"]`).waitFor();
  console.log(`  scrolled to the last pair, with ${await text.locator('li').count()} pairs drawn`);
  await page.close();
}

const [source, target, gold] = ['source', 'target', 'gold'].map((name) => `${TED}/${name}.conllu`);
const [links, report] = [scratch('ted.align'), scratch('report.html')];
measureAntecede(['align', source, target, '--aligner', 'statistical', '-o', links]);
const browser = await launchChromium();

for (const [command, text, ...flags] of [
  ['project', target, '-o', scratch('out.conllu')],
  ['analyze', gold],
]) {
  measureAntecede([command, source, text, ...flags, ...WITHOUT_MODELS, '--alignment', links, '--report', report]);
  console.log(`${command} on ted-en-fr: ${megabytes(report)}`);
  await open(report);
}

const alignment = readFileSync(links, 'utf8');
const copies = Math.ceil(PAIRS / (alignment.split('\n').length - 1));
writeFileSync(links, alignment.repeat(copies));
const files = [repeated(source, copies, 'source.conllu'), repeated(target, copies, 'target.conllu')];
const call = ['project', ...files, ...WITHOUT_MODELS, '--alignment', links, '-o', scratch('out.conllu')];
const cost = measureAntecede([...call, '--report', report]);
console.log(`project on ${copies} copies of ted-en-fr: ${megabytes(report)}`);
await open(report);
await browser.close();
const plain = measureAntecede(call);
console.log(`  with --report: ${describeCost(cost)}\n  without: ${describeCost(plain)}`);
console.log(`  the report takes ${(cost.cpuSeconds / plain.cpuSeconds).toFixed(2)} times the CPU time`);
