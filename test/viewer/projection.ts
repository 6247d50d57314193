import { expect } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { chainsOfFile, dogStory } from '../report/texts.ts';
import { recorder, scratch } from '../support/run.ts';
import { click, exported, open, press, soon, texts } from './browser.ts';

export async function reportOn({ source, target, options }, more = {}, report = scratch('report.html')) {
  await project(source, target, { ...options, ...more, report });
  return report;
}

let dog: Promise<{ story; report: string }> | undefined;

/** The dog story and its report, made once. */
export function dogReport() {
  dog ??= dogStory().then(async (story) => ({ story, report: await reportOn(story) }));
  return dog;
}

export async function openDog(options?) {
  const { story, report } = await dogReport();
  return { story, report, page: await open(report, options) };
}

/** Selects a mention of the target, and presses keys. */
export async function edit(page, mention: string, ...keys: string[]) {
  await click(tag(page, 'target', mention).first());
  await press(page, ...keys);
}

export const exportedCorrections = (page) => exported(page, /^Export \d+ correction/);

/** The chains of the output, after the page's corrections. */
export async function correctedBy(page, { source, target, options }, earlier: string[] = []) {
  const [output, report, reporter] = [scratch('out.conllu'), scratch('report.html'), recorder()];
  const corrections = [await exportedCorrections(page), ...earlier];
  await project(source, target, { ...options, corrections, output, report, reporter });
  expect(reporter.warnings).toEqual([]);
  return { chains: await chainsOfFile(output), report, output };
}

export const tag = (page, side: string, words: string) =>
  page.locator(`.side.${side} [aria-label^="${words}, entity"]`);
export const word = (page, form: string) => page.locator('.side.target .word').getByText(form, { exact: true });
export const listed = (page) => texts(page, '.listed .words > bdi');
export const details = (page) => soon(() => page.locator('.details').textContent());
