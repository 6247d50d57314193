import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readDecisions } from '../../src/pronouns/manual/decisions-reader.ts';
import { shortNames } from '../../src/report/file-names.ts';
import { ROOT } from '../support/environment.ts';
import { scratch } from '../support/run.ts';

const stored = readFileSync(join(ROOT, 'test/fixtures/viewer/decisions-v1.json'), 'utf8');
const FRENCH = 'La lampe est tombée.\nIl est cassé.\nLa femme vint.\nIl rit.\n';

const read = (decisions: string, translation = FRENCH, text?: string) =>
  readDecisions(scratch('decisions.json', decisions), scratch('renamed.fr', translation), text);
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

  it.each([
    ['other text', stored, FRENCH.replace('rit', 'sourit'), 'made for other text (wrong.fr)'],
    ['a newer version', stored.replace('"version": 1', '"version": 2'), FRENCH, 'format version 2'],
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
