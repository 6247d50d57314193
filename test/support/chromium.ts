import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

export function launchChromium() {
  if (!CHROMIUM) throw new Error('there is no chromium on the PATH');
  return chromium.launch({ executablePath: CHROMIUM });
}
