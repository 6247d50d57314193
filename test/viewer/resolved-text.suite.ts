import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { resolve } from '../../src/commands/resolve.ts';
import { confidenceField } from '../../src/document/confidence.ts';
import { mentionsOf } from '../../src/document/coreference.ts';
import { writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { openCorrector } from '../../src/project/corrections/open.ts';
import { projectPair } from '../../src/project/projection.ts';
import { pageHtml } from '../../src/report/html/page.ts';
import { ProjectionReport } from '../../src/report/html/projection-report.ts';
import { documentOf, pairOf } from '../project/notation.ts';
import { chainsOfFile, lines } from '../report/texts.ts';
import { recorder, scratch } from '../support/run.ts';
import { choose, click, fixture, noBrowser, open, press, soon, texts } from './browser.ts';
import { details, edit, exportedCorrections, listed, tag, word } from './projection.ts';

/** Opens a report on results that are made by hand, since a model's would change with its weights. */
async function openReport(sources: string[], fill: (report: ProjectionReport) => void) {
  const file = scratch('report.html');
  const report = new ProjectionReport(sources, 'text', (page) => writeFile(file, pageHtml(page)));
  fill(report);
  await report.write({ signature: '' });
  return open(file);
}

describe.skipIf(noBrowser)('a resolved text', () => {
  it('is corrected with the same tools, and then projected', async () => {
    const english = lines('en.txt', ['Anna met Maria .', 'She smiled .', 'Her dog barked .']);
    const options = { resolver: 'rules', sourceLang: 'en', tokenized: true, reporter: recorder() };
    const [report, output, german] = ['report.html', 'en.conllu', 'de.conllu'].map((name) => scratch(name));
    await resolve(english, { ...options, report, output });
    expect(await chainsOfFile(output)).toEqual([['Anna', 'She', 'Her']]);
    const page = await open(report);
    await texts(page, 'h1').toEqual(['Coreference report']);
    await click(word(page, 'Maria'));
    await press(page, 'a');
    await click(tag(page, 'target', 'Her'));
    await press(page, 'e');
    await click(tag(page, 'target', 'Maria'));
    await resolve(english, { ...options, output, corrections: await exportedCorrections(page) });
    expect(options.reporter.warnings).toEqual([]);

    const translation = lines('de.txt', ['Anna traf Maria .', 'Sie lächelte .', 'Ihr Hund bellte .']);
    const alignment = lines('links', ['0-0 1-1 2-2 3-3', '0-0 1-1 2-2', '0-0 1-1 2-2 3-3']);
    await project(output, translation, { ...options, targetLang: 'de', alignment, output: german });
    expect(await chainsOfFile(german)).toEqual([
      ['Anna', 'Sie'],
      ['Maria', 'Ihr'],
    ]);
  });

  it('counts the same pronouns as linked once one of them is confirmed', async () => {
    const [report, options] = [scratch('report.html'), { resolver: 'rules' }];
    const before = await resolve(fixture('release-2/prose.en.txt'), { ...options, report });
    const page = await open(report);
    await edit(page, 'him', 'c');
    await edit(page, 'her', 'e');
    await click(tag(page, 'target', 'him'));
    const corrections = await exportedCorrections(page);
    const after = await resolve(fixture('release-2/prose.en.txt'), { ...options, corrections });
    expect([before.linkedPronouns > 8, after.linkedPronouns]).toEqual([true, before.linkedPronouns]);
  });

  it('shows who speaks, and takes another speaker to the output', async () => {
    const resolved = () => {
      const text = documentOf('en', '[a Anna] met [b Tom] .', '" Hello "', '" Go away "', '" No "');
      const [anna, voice, other] = [
        { name: 'Anna', mention: text.entities[0].mentions[0] },
        { name: '' },
        { name: '' },
      ];
      const utterances = [[voice, anna], [anna], [other]].map(([speaker, addressee], at) => {
        const { words } = text.sentences[at + 1];
        return {
          first: words[0],
          last: words.at(-1),
          kind: 'quotation',
          speaker,
          addressee,
          guessed: at ? ['speaker'] : [],
        };
      });
      return { ...text, resolution: { resolver: 'learned', candidates: new Map(), utterances } };
    };
    const page = await openReport([], (report) => report.addResolved(resolved()));
    await texts(page, '.speaker').toEqual(['Voice 1 → Anna', 'Anna?', 'Voice 2?']);
    await click(page.locator('.speaker').first());
    await choose(page, 'Speaker', 'Tom');
    await click(page.locator('.speaker').nth(1));
    await choose(page, 'Addressee', 'Tom');
    await texts(page, '.speaker').toEqual(['Tom → Anna', 'Anna? → Tom', 'Voice 2?']);
    const [output, corrector] = [
      scratch('out.conllu'),
      await openCorrector({ corrections: await exportedCorrections(page) }),
    ];
    await writeCorpus(output, [corrector.correctResolved(resolved(), resolved()).target]);
    expect(readFileSync(output, 'utf8').match(/(Addressee=\w+\|)?Speaker=[^|]+/g)).toEqual([
      'Addressee=Anna|Speaker=Tom',
      'Addressee=Tom|Speaker=Anna',
      'Speaker=Voice 2',
    ]);
  });

  it('queues its least certain links first, with the rival antecedents', async () => {
    const text = documentOf('en', '[a Anna] met [b Maria] .', '[a She] smiled .');
    const [anna, she, maria] = mentionsOf(text).map((mention) => ({
      mention,
      confidence: 0.9,
      spans: [],
      antecedents: [],
    }));
    for (const [at, { mention }] of [she, maria, anna].entries())
      mention.fields = confidenceField([0.45, 0.81, 0.9][at]);
    she.antecedents = [
      { candidate: anna, probability: 0.5 },
      { candidate: maria, probability: 0.4 },
    ];
    const candidates = new Map([anna, maria, she].map((candidate) => [candidate.mention.head, candidate]));
    const page = await openReport([], (report) =>
      report.addResolved({ ...text, resolution: { resolver: 'learned', candidates } }),
    );
    await listed(page).toEqual(['She', 'Maria', 'Anna']);
    await texts(page, '.listed .status').toEqual(['0.45', '0.81', '0.90']);
    await press(page, 'j');
    await details(page).toContain('AntecedentsAnna 50%Maria 40%');
  });

  it('shows, as a source, that it was resolved, and which side each projected mention came from', async () => {
    const source = documentOf('en', '[a Anna] sang .', '[a She] left .');
    source.resolution = { resolver: 'learned', candidates: new Map() };
    const target = documentOf('de', 'Anna sang .', 'Sie ging .');
    const { outcomes, ...projection } = projectPair(pairOf(source, target, '0-0 1-1', '0-0 1-1'));
    const page = await openReport(['source'], (report) =>
      report.add({
        ...projection,
        outcomes: [{ ...outcomes[0], side: 'both' }],
        added: [{ mention: outcomes[1].counterparts[0], confidence: 0.1 }],
      }),
    );
    await soon(() => page.locator('.heading p').textContent()).toContain('source coreference resolved');
    await press(page, 'j');
    await details(page).toMatch(/Sie.*Found bythe target alone/);
    await choose(page, 'Found by', 'Both sides');
    await press(page, 'j');
    await details(page).toMatch(/Anna.*Found byboth sides; the source was resolved/);
  });
});
