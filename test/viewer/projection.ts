import { expect } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { chainsOfFile } from '../report/texts.ts';
import { recorder, scratch } from '../support/run.ts';
import { exported, soon, texts } from './browser.ts';

export async function reportOn({ source, target, options }, more = {}, report = scratch('report.html')) {
  await project(source, target, { ...options, ...more, report });
  return report;
}

export const exportedCorrections = (page) => exported(page, /^Export \d+ correction/);

/** The chains of the output, after the page's corrections. */
export async function correctedBy(page, { source, target, options }) {
  const [output, report, reporter] = [scratch('out.conllu'), scratch('report.html'), recorder()];
  const corrections = await exportedCorrections(page);
  await project(source, target, { ...options, corrections, output, report, reporter });
  expect(reporter.warnings).toEqual([]);
  return { chains: await chainsOfFile(output), report, output };
}

export const tag = (page, side: string, words: string) =>
  page.locator(`.side.${side}`).getByRole('button', { name: new RegExp(`^${words}, entity`) });
export const word = (page, form: string) => page.locator('.side.target .word').getByText(form, { exact: true });
export const listed = (page) => texts(page, '.listed .words > bdi');
export const details = (page) => soon(() => page.locator('.details').textContent());
