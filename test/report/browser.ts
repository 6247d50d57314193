import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, expect } from 'vitest';
import { CHROMIUM, launchChromium } from '../support/chromium.ts';
import { lacks } from '../support/environment.ts';
import { scratch } from '../support/run.ts';

export const noChromium = lacks(CHROMIUM !== undefined);

export const HOSTILE = '</script><img/src=x/onerror=alert(1)>';

const PATIENCE = 60_000;

let launched: ReturnType<typeof launchChromium> | undefined;
const incidents: string[] = [];

afterEach(async () => {
  for (const context of (await launched)?.contexts() ?? []) await context.close();
  expect(incidents.splice(0)).toEqual([]);
});
afterAll(async () => (await launched)?.close());

/** Opens a page from disk. Its test fails on any console message, script error, alert or request. */
export async function open(file: string, options = {}) {
  launched ??= launchChromium();
  const page = await (await launched).newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const { href } = pathToFileURL(file);
  page.setDefaultTimeout(PATIENCE);
  page.on('console', (message) => incidents.push(message.text()));
  page.on('pageerror', (error) => incidents.push(error.message));
  page.on('request', (request) => request.url() !== href && incidents.push(request.url()));
  page.on('dialog', (dialog) => {
    if (dialog.type() !== 'confirm') incidents.push(dialog.message());
    return dialog.accept();
  });
  await page.goto(href);
  await page.locator('h1').waitFor();
  return page;
}

export const button = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** For what the page is about to show. */
export const soon = (read: () => unknown) => expect.poll(read, { timeout: PATIENCE / 4 });

export const texts = (page, selector: string) => soon(() => page.locator(selector).allTextContents());

export async function press(page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The path of the file that a button saves. */
export async function exported(page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = scratch(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const overflowsSideways = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('main, .scroller')].some(
      ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
    ),
  );
