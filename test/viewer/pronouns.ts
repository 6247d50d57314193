import { writeFile } from 'node:fs/promises';
import { checkReport } from '../../src/report/html/findings-report.ts';
import { pageHtml } from '../../src/report/html/page.ts';
import { corpusFile, lines } from '../report/texts.ts';
import { scratch } from '../support/run.ts';
import { HOSTILE } from './browser.ts';

const ENGLISH = ['[a The lamp] fell .', '[a It] broke .', '[b The woman] came .', '[b She] laughed .'];
export const RIGHT = ['La lampe tomba .', 'Elle cassa .', 'La femme vint .', 'Elle rit .'];
export const WRONG = ['La lampe tomba .', `Il cassa . ${HOSTILE}`, 'La femme vint .', 'Il rit .'];

/** A source and two systems' translations, with the options that need no model. */
export async function lampStory(second = WRONG) {
  const links = lines('links', ['0-0 1-1 2-2 3-3', '0-0 1-1 2-2', '0-0 1-1 2-2 3-3', '0-0 1-1 2-2']);
  return {
    source: await corpusFile('en.conllu', 'en', { story: ENGLISH }),
    systems: [lines('right.fr', RIGHT), lines('=wrong.fr', second)],
    options: { sourceLang: 'en', targetLang: 'fr', tokenized: true, alignment: [links, links], resolver: 'rules' },
  };
}

/** A report on findings that are made by hand: one in each line, the likeliest first, with the repair "Ärztin". */
export async function checkedText(length = 40) {
  const [english, german] = ['She is doctor', '🙂 Sie ist Arzt'].map((text) =>
    Array.from({ length }, (_, at) => `${text} ${at + 1}.`),
  );
  const [source, good, hyp] = [
    ['en.txt', english],
    ['good.de', german],
    ['hyp.de', german],
  ].map(([name, text]) => ({
    file: lines(name, text),
    lines: new Map(text.map((line, at) => [at + 1, line])),
  }));
  const findings = german.map((_, at) => {
    const place = { line: at + 1, start: 11, end: 15, text: 'Arzt' };
    return {
      ...place,
      check: at % 2 ? 'name' : 'gender',
      probability: 1 - at / 100,
      reason: `finding ${at + 1}`,
      conflicts: [{ side: 'source', line: at + 1, start: 0, end: 3, text: 'She' }],
      edits: [{ ...place, to: 'Ärztin' }],
    };
  });
  const result = {
    systems: [findings, []].map((own) => ({
      findings: own,
      rate: own.length,
      interval: { low: 0, high: 50 },
      coverage: null,
    })),
    comparisons: [{ first: 0, second: 1, difference: -length, p: 0.001 }],
    ...{ checks: ['gender', 'name'], language: 'de', sourceWords: 4 * length, threshold: 0.5, signature: '' },
  };
  const report = scratch('report.html');
  await writeFile(report, pageHtml(checkReport(result, [findings, []], source, [hyp, good])));
  return { report, source: source.file, translation: hyp.file, german };
}
