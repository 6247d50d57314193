import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { readDecisions } from '../../src/pronouns/manual/decisions-reader.ts';
import { shortNames } from '../../src/report/file-names.ts';
import { ROOT } from '../support/environment.ts';
import { scratch } from '../support/run.ts';
import { released } from './release-2.ts';

const stored = readFileSync(join(ROOT, 'test/fixtures/viewer/decisions-v1.json'), 'utf8');
const FRENCH = 'La lampe est tombée.\nIl est cassé.\nLa femme vint.\nIl rit.\n';

const read = (decisions: string, translation = FRENCH, text?: string) =>
  readDecisions(scratch('decisions.json', decisions), {
    path: scratch('renamed.fr', translation),
    textName: text,
    lines: new Map(),
  }).then(({ decisions }) => decisions);
const asWindowsSaves = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n').normalize('NFD')}`;

describe('a file of decisions', () => {
  it('opens in version 1, however it and the translation are saved or named', async () => {
    const decisions = await read(stored);
    expect(decisions.map(({ id, decision }) => `${id} ${decision}`)).toEqual(['d1s2w1 reject', 'd1s4w1 accept']);
    expect(await read(asWindowsSaves(stored), asWindowsSaves(FRENCH))).toEqual(decisions);
  });

  it('tells the texts of one file apart by their names', async () => {
    const file = JSON.parse(stored);
    const [system] = file.systems;
    file.systems = [0, 1].map((at) => ({ ...system, text: `system ${at}`, decisions: [system.decisions[at]] }));
    expect(await read(JSON.stringify(file), FRENCH, 'system 1')).toMatchObject([{ id: 'd1s4w1' }]);
    await expect(read(JSON.stringify(file), FRENCH, 'third')).rejects.toMatchObject({ code: 'MISMATCH' });
  });

  it.each(['release-2/lamp-decisions.json', 'decisions-v2.json'])('%s reaches its words', async (name) => {
    const [source, system, output] = [released('lamp.en.txt'), released('lamp.fr.txt'), scratch('repaired.fr')];
    await pronounsRepair(source, system, { targetLang: 'fr', decisions: released(`../${name}`), output });
    expect(readFileSync(output, 'utf8')).toBe(readFileSync(system, 'utf8').replace('Il a ri', 'Elle a ri'));
  });

  it('repairs two systems of one file in turn, and refuses one that has changed', async () => {
    const segments = (...texts: string[]) =>
      `<p>${texts.map((text, at) => `<seg id="${at + 1}">${text}</seg>`).join('')}</p>`;
    const systems = ['a', 'b'].map(
      (name) => `<hyp system="${name}" lang="fr">${segments('La femme vint.', 'Il rit.')}</hyp>`,
    );
    const xml = `<dataset><doc id="d"><src lang="en">${segments('The woman came.', 'She laughed.')}</src>${systems.join('')}</doc></dataset>`;
    const [file, report, between, output] = [
      scratch('test.xml', xml),
      ...['report.html', 'test.xml', 'test.xml'].map((name) => scratch(name)),
    ];
    const alignment = Array(2).fill(scratch('links', '0-0 1-1 2-2 3-3\n0-0 1-1 2-2\n'));
    await pronounsEvaluate(file, [], { resolver: 'rules', alignment, report });
    const data = JSON.parse(
      `${gunzipSync(Buffer.from(/gzip">(.*?)</.exec(readFileSync(report, 'utf8'))[1], 'base64'))}`,
    );
    const accepted = data.systems.map((system) => ({
      ...system,
      decisions: system.flags.map(({ about }) => ({ ...about, decision: 'accept' })),
    }));
    const decisions = scratch(
      'decisions.json',
      JSON.stringify({ format: 'antecede-decisions', version: 2, systems: accepted }),
    );
    await pronounsRepair(file, file, { targetText: 'a', decisions, output: between });
    await pronounsRepair(between, between, { targetText: 'b', decisions, output });
    expect(readFileSync(output, 'utf8')).toBe(xml.replaceAll('Il rit', 'Elle rit'));
    await expect(pronounsRepair(between, between, { targetText: 'a', decisions })).rejects.toThrow(
      'made for other text',
    );
  });

  it.each([
    ['other text', stored, FRENCH.replace('rit', 'sourit'), 'made for other text (wrong.fr)'],
    ['a newer version', stored.replace('"version": 1', '"version": 3'), FRENCH, 'format version 3'],
    ['an unknown decision', stored.replace('"accept"', '"maybe"'), FRENCH, 'systems[0].decisions[1].decision'],
    ['a line break in a word', stored.replace('"Elle"', '"El\\nle"'), FRENCH, 'without a line break'],
    [
      'two repairs of one word',
      stored.replace('"reject"', '"accept"').replace('"Elle", "line": 2', '"Ils", "line": 4'),
      FRENCH,
      'change "Il" in line 4 in different ways',
    ],
  ])('is refused for %s', (_, decisions, translation, cause) =>
    expect(read(decisions, translation)).rejects.toThrow(cause),
  );
});

it('names systems by what tells their paths apart', () => {
  const files = ['base/test/out.cs', 'large/test/out.cs', 'large/test/other.cs'].map((end) => `/long/way/down/${end}`);
  expect(files.map(shortNames(files))).toEqual(['base/test/out.cs', 'large/test/out.cs', 'other.cs']);
});
