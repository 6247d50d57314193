import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BrowserContext, firefox, type Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { CHROMIUM, launchChromium } from '../support/chromium.ts';
import { lacks, ROOT } from '../support/environment.ts';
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

export const fixture = (name: string) => join(ROOT, 'test/fixtures/viewer', name);
export const storedIn = (name: string) => JSON.parse(readFileSync(fixture(name), 'utf8'));

const PATIENCE = 30_000;

const DESKTOP = { width: 1280, height: 800 };

let launched: ReturnType<typeof launchChromium> | undefined;
let context: BrowserContext | undefined;
/** Tabs are used again, since each new one starts a process. */
const tabs: Page[] = [];
const incidents: string[] = [];

const forget = (page) =>
  page.evaluate(() => {
    const had = localStorage.length + sessionStorage.length > 0;
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    return had;
  });

afterEach(() => expect(incidents.splice(0)).toEqual([]));
afterAll(async () => (await launched)?.close());

/** Opens a page from disk, in a browser that has stored nothing. */
export async function open(file: string, { viewport = DESKTOP } = {}) {
  for (const tab of tabs) await forget(tab);
  const page = await tabAt(0);
  if (page.viewportSize().width !== viewport.width) await page.setViewportSize(viewport);
  await page.bringToFront();
  await visit(page, file);
  // Firefox has a storage for each path.
  if (inFirefox && (await forget(page))) await reload(page);
  return page;
}

/** Opens a page in a second tab, which is new to it. */
export async function openBeside(file: string) {
  const page = await tabAt(1);
  if (page.url().startsWith('file:')) await page.evaluate(() => sessionStorage.clear());
  await page.bringToFront();
  await visit(page, file);
  return page;
}

export async function visit(page, file: string) {
  await page.goto(pathToFileURL(file).href);
  await drawn(page);
}

const drawn = (page) =>
  page.evaluate(async () => {
    while (!document.querySelector('h1')) await new Promise((resolve) => setTimeout(resolve, 10));
  });

/** The test fails on any console message, script error, dialog or request. */
async function tabAt(place: number) {
  launched ??= inFirefox ? firefox.launch({ channel: 'moz-firefox', executablePath: FIREFOX }) : launchChromium();
  context ??= await (await launched).newContext({ viewport: DESKTOP });
  if (tabs[place]) return tabs[place];
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.on('console', (message) => incidents.push(message.text()));
  page.on('pageerror', (error) => incidents.push(error.message));
  page.on('request', (request) => request.isNavigationRequest() || incidents.push(request.url()));
  page.on('dialog', (dialog) => {
    if (dialog.type() !== 'beforeunload') incidents.push(dialog.message());
    return dialog.accept();
  });
  tabs[place] = page;
  return page;
}

export async function reload(page) {
  await page.reload();
  await drawn(page);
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
export const soon = (read: () => unknown) => expect.poll(read, { interval: 100, timeout: PATIENCE / 4 });

export const texts = (page, selector: string) => soon(() => page.locator(selector).allTextContents());

export const choose = (page, label: string, option: string) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });

export async function press(page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Clicks with the mouse, without Playwright's slow wait for the element to rest. */
export async function click(locator, clickCount = 1) {
  const [x, y] = await locator.evaluate((element) => {
    element.scrollIntoView({ block: 'nearest' });
    const [{ x, y, width, height }] = element.getClientRects();
    return [x + width / 2, y + height / 2];
  });
  const page = locator.page();
  await page.mouse.click(x, y, { clickCount: inFirefox ? 1 : clickCount });
  // Under remote control, Firefox counts every click as a first one.
  if (inFirefox && clickCount > 1)
    await page.evaluate(
      (at) => document.elementFromPoint(...at).dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 })),
      [x, y],
    );
}

/** Holds a key down until it has repeated several times. */
export async function hold(page, key: string) {
  for (let times = 0; times < 6; times++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** The path of the file that a button saves, through the browser's download. */
export async function downloaded(page, name: string | RegExp) {
  // Playwright hears of no download from Firefox.
  if (inFirefox) return exported(page, name);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = scratch(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** The same, taken as the page hands it over, which is quicker. */
export async function exported(page, name: string | RegExp) {
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => {
      window.saved = { blob };
      return '';
    };
    HTMLAnchorElement.prototype.click = function () {
      window.saved.name = this.download;
    };
  });
  const [file, text] = await button(page, name).evaluate(async (element) => {
    element.click();
    const bytes = await window.saved.blob.bytes();
    return [window.saved.name, new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)];
  });
  return scratch(file, text);
}

export const overflowsSideways = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('main, .scroller')].some(
      ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
    ),
  );
