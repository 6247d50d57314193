import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { firefox } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { CHROMIUM, launchChromium } from '../support/chromium.ts';
import { lacks } from '../support/environment.ts';
import { scratch } from '../support/run.ts';

/** `TEST_BROWSER=firefox` runs these tests in Debian's Firefox, over WebDriver BiDi. */
export const inFirefox = process.env.TEST_BROWSER === 'firefox';

const FIREFOX = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'firefox-esr'))
  .find(existsSync);

export const noBrowser = lacks((inFirefox ? FIREFOX : CHROMIUM) !== undefined);

export const HOSTILE = '</script><img/src=x/onerror=alert(1)>';
export const PHONE = { viewport: { width: 390, height: 664 } };

const PATIENCE = 60_000;

let launched: ReturnType<typeof launchChromium> | undefined;
const incidents: string[] = [];

afterEach(async () => {
  for (const context of (await launched)?.contexts() ?? []) await context.close();
  expect(incidents.splice(0)).toEqual([]);
});
afterAll(async () => (await launched)?.close());

/** Opens a page from disk, in a browser that has stored nothing. */
export async function open(file: string, options = {}) {
  launched ??= inFirefox ? firefox.launch({ channel: 'moz-firefox', executablePath: FIREFOX }) : launchChromium();
  return openIn(await (await launched).newContext({ viewport: { width: 1280, height: 800 }, ...options }), file);
}

/** Opens a page in another tab of the same browser. */
export const openBeside = (page, file: string) => openIn(page.context(), file);

/** The test fails on any console message, script error, alert or request. */
async function openIn(context, file: string) {
  const page = await context.newPage();
  const { href } = pathToFileURL(file);
  page.setDefaultTimeout(PATIENCE);
  page.on('console', (message) => incidents.push(message.text()));
  page.on('pageerror', (error) => incidents.push(error.message));
  page.on('request', (request) => request.url() !== href && incidents.push(request.url()));
  answerQuestions(page, true);
  await page.goto(href);
  await page.locator('h1').waitFor();
  return page;
}

export function answerQuestions(page, yes: boolean) {
  page.removeAllListeners('dialog');
  page.on('dialog', (dialog) => {
    if (dialog.type() !== 'confirm') incidents.push(dialog.message());
    return yes ? dialog.accept() : dialog.dismiss();
  });
}

export async function reload(page) {
  await page.reload();
  await page.locator('h1').waitFor();
}

/** Gives the browser what another page stored in it. */
export async function store(page, entries: Record<string, unknown>) {
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(value));
  }, entries);
  await reload(page);
}

export const button = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** For what the page is about to show. */
export const soon = (read: () => unknown) => expect.poll(read, { timeout: PATIENCE / 4 });

export const texts = (page, selector: string) => soon(() => page.locator(selector).allTextContents());

export const choose = (page, label: string, option: string) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });

export async function press(page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Holds a key down until it has repeated several times. */
export async function hold(page, key: string) {
  for (let times = 0; times < 6; times++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** The path of the file that a button saves. */
export async function exported(page, name: string | RegExp) {
  if (inFirefox) return intercepted(page, name);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = scratch(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Playwright hears of no download from Firefox, so the file is taken as the page hands it over. */
async function intercepted(page, name: string | RegExp) {
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => {
      window.saved = { blob };
      return '';
    };
    HTMLAnchorElement.prototype.click = function () {
      window.saved.name = this.download;
    };
  });
  await button(page, name).click();
  const [file, bytes] = await page.evaluate(async () => [window.saved.name, [...(await window.saved.blob.bytes())]]);
  return scratch(file, Uint8Array.from(bytes));
}

export const overflowsSideways = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('main, .scroller')].some(
      ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
    ),
  );
