import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { linesOf } from '../../bench/pronouns/sets.ts';
import { check } from '../../src/commands/check.ts';
import { findingLines } from '../../src/report/check-tables.ts';
import { data, noData, ROOT } from '../support/environment.ts';
import { noEncoder } from '../support/models.ts';
import { antecede, scratch } from '../support/run.ts';

const fault = (name: string) => join(ROOT, 'test/fixtures/faults', name);
const found = async (files: string[], options = {}) =>
  (await check(fault(files[0]), files.slice(1).map(fault), { threads: 1, ...options })).systems[0].findings;
const brief = (findings) => findings.map(({ line, check, text }) => `${line} ${check} ${text}`);

describe.skipIf(noEncoder)('with the encoder', { timeout: 300_000 }, () => {
  test('German: nouns, a pronoun, the address and a name, but not an "es" for a clause', async () => {
    expect(brief(await found(['discourse.de.tsv']))).toEqual([
      '2 gender Lehrer',
      '3 gender Der Arzt',
      '4 gender Der Arzt',
      '4 pronoun er',
      '6 address du',
      '8 name Pfeffer',
      '13 pronoun Er',
    ]);
  });

  test('Czech: the speaker, a name, the addressee and dropped subjects, each at the word with the gender', async () => {
    expect(brief(await found(['discourse.cs.tsv']))).toEqual([
      '2 gender unavený',
      '4 gender řekl',
      '6 gender propuštěn',
      '8 pronoun unavený',
      '10 pronoun unavený',
    ]);
  });

  test("French: the narrator's and the addressee's predicates", async () => {
    const findings = await found(['first-person.en', 'first-person.fr'], { blankLines: 'documents' });
    expect(findings.flatMap(({ edits }) => edits.map(({ text, to }) => `${text} ${to}`))).toEqual([
      'arrivé arrivée',
      'heureux heureuse',
      'patient patiente',
      'généreux généreuse',
    ]);
  });

  test.skipIf(noData)('a narrator does not take the sex of her father, whom the resolver links her to', async () => {
    const [english, ids, czech] = ['source.en', 'source.docs', 'reference.cs'].map((name) =>
      linesOf(data(`pronouns/wmt24/${name}`)),
    );
    const story = ids[english.findIndex((line) => line.includes('Lilith'))];
    const [source, target] = [english, czech].map((lines, side) =>
      scratch(['story.en', 'story.cs'][side], `${lines.filter((_, at) => ids[at] === story).join('\n')}\n`),
    );
    const { systems } = await check(source, [target], { checks: ['gender'], threads: 1 });
    expect(systems[0].findings).toEqual([]);
  });

  test('Spanish: each attached pronoun of a chain', async () => {
    expect(brief(await found(['second-clitic.en', 'second-clitic.es']))).toEqual([
      '2 pronoun pintarlo',
      '3 pronoun moverlo',
    ]);
  });

  test('a sentence that a cue has lost, with the id of the cue', async () => {
    const findings = await found(['lost-sentence.en.srt', 'lost-sentence.de.srt']);
    expect(findings.map(({ id, check, conflicts }) => [id, check, conflicts[0].text])).toEqual([
      ['2', 'coverage', 'Nobody has seen him.'],
      ['4', 'coverage', 'Then she lost it.'],
    ]);
  });

  test('markup hides no word, and no word in it is blamed', async () => {
    const findings = await found(['html.en', 'html.de']);
    expect(findings.slice(0, 4).map(({ line, start }) => [line, start])).toEqual([
      [2, 0],
      [4, 27],
      [6, 16],
      [8, 8],
    ]);
  });
});

describe('by the rules', () => {
  const RULES = { resolver: 'rules', targetLang: 'de', threads: 1 };
  const ENGLISH = 'My sister lives in Rome.\n😀 Café: She works at a bank.\nThe table is old.\n';
  const GERMAN = 'Meine Schwester lebt in Rom.\r\n😀 Cafe\u0301: Er arbeitet bei einer Bank.\r\n\r\n';
  const files = (english = ENGLISH, german = GERMAN) => [scratch('a.en', english), scratch('a.de', german)];

  test('a finding has its place in the line as it was saved', async () => {
    const [source, target] = files();
    const result = await check(source, [target], RULES);
    expect(result.checks).toEqual(['pronoun', 'coverage']);
    expect(result.systems[0].findings).toMatchObject([
      { check: 'pronoun', line: 2, start: 10, end: 12, text: 'Er', edits: [{ start: 10, text: 'Er', to: 'Sie' }] },
      { check: 'coverage', line: 3, start: 0, end: 0, conflicts: [{ side: 'source', text: 'The table is old.' }] },
    ]);
    expect(findingLines(result)[0]).toContain(`${target}:2:11: "She" is female`);
  });

  test('a fix changes the safe words and no other byte, and they no longer count', async () => {
    const [source, target] = files();
    const result = await check(source, [target], { ...RULES, fix: true, maxFindings: 1 });
    expect(readFileSync(target, 'utf8')).toBe(GERMAN.replace(' Er ', ' Sie '));
    expect([result.passed, result.systems[0].findings.map(({ fixed }) => fixed)]).toEqual([true, [true, undefined]]);
  });

  const ROWS = [
    ['My sister lives in Rome.', 'Meine Schwester lebt in Rom.'],
    ['Near the café in Zürich she works at a bank.', 'Beim 😀 Café in Zürich arbeitet er für eine Bank.'],
  ];
  const each = (row) => ROWS.map(([english, german], at) => row(english, german, at + 1)).join('');
  const cues = (side: number, comma: string) =>
    each((...row) => `${row[2]}\n00:00:0${row[2]}${comma}000 --> 00:00:0${row[2]}${comma}900\n${row[side]}\n\n`);
  const xliff = each(
    (en, de, id) => `<trans-unit id="${id}"><source>${en}</source><target>${de}</target></trans-unit>`,
  );
  const xliffOf = (units: string) =>
    `<xliff version="1.2"><file source-language="en" target-language="de"><body>${units}</body></file></xliff>`;
  const tmx = each(
    (en, de) =>
      `<tu><prop type="x-document">a</prop><tuv xml:lang="en"><seg>${en}</seg></tuv><tuv xml:lang="de"><seg>${de}</seg></tuv></tu>`,
  );

  test.each([
    ['xlf', xliffOf(xliff)],
    ['xlf', xliffOf(xliff.replaceAll('é', 'e&#x301;').replaceAll('Zürich', '<g id="1">Zürich</g>'))],
    ['tmx', `<tmx version="1.4"><header srclang="en"/><body>${tmx}</body></tmx>`],
    ['tsv', `source\ttarget\n${each((en, de) => `${en}\t${de}\n`)}`],
    ['jsonl', each((source, target) => `${JSON.stringify({ source, target })}\n`)],
    ['jsonl', each((source, target) => `${JSON.stringify({ source, target }).replaceAll('é', 'e\\u0301')}\n`)],
    ['srt', cues(1, ','), cues(0, ',')],
    ['vtt', `WEBVTT\n\n${cues(1, '.')}`, `WEBVTT\n\n${cues(0, '.')}`],
  ])('decomposed accents in %s move neither a finding nor its fix (%#)', async (extension, text, english?: string) => {
    const saved = text.normalize('NFD');
    const file = scratch(`a.${extension}`, saved);
    const [source, targets] = english ? [scratch(`en.${extension}`, english.normalize('NFD')), [file]] : [file, []];
    const [{ findings }] = (await check(source, targets, { ...RULES, fix: true })).systems;
    const start = ROWS[1][1].normalize('NFD').indexOf(' er ') + 1;
    expect(findings).toMatchObject([{ line: 2, start, end: start + 2, text: 'er', fixed: true }]);
    expect(readFileSync(file, 'utf8').replace(/ state="[^"]*"/, '')).toBe(saved.replace(' er ', ' sie '));
  });

  test('a baseline holds when lines move and the file is renamed, and hides no new finding', async () => {
    const [source, target] = files();
    const baseline = scratch('baseline.json', JSON.stringify(await check(source, [target], RULES)));
    const [longer, translation] = files(`The door is new.\n${ENGLISH}`, `\r\n${GERMAN}`);
    const { systems, passed } = await check(longer, [translation], { ...RULES, baseline, maxFindings: 0 });
    expect([passed, systems[0].findings.map(({ known }) => known)]).toEqual([false, [undefined, true, true]]);
    await expect(check(source, [target], { ...RULES, baseline: scratch('b.json', '{}') })).rejects.toMatchObject({
      code: 'BAD_FORMAT',
    });
  });

  test('the command exits with 3 past the limit', () => {
    const call = ['check', ...files(), '--resolver', 'rules', '--target-lang', 'de', '--json', '--max-findings'];
    const [over, within] = ['1', '2'].map((limit) => antecede([...call, limit]));
    expect([over.status, within.status, JSON.parse(over.stdout).systems[0].findings.length]).toEqual([3, 0, 2]);
  });

  test.each([
    [{ checks: ['gender'] }, 'UNSUPPORTED'],
    [{ address: 'formal' }, 'UNSUPPORTED'],
    [{ sourceLang: 'de' }, 'UNSUPPORTED'],
    [{ output: 'fixed.de' }, 'BAD_CALL'],
  ])('refuses %j', async (options, code) => {
    const [source, target] = files();
    await expect(check(source, [target], { ...RULES, ...options })).rejects.toMatchObject({ code });
  });

  test('refuses a translation that is too short to tell its language', async () => {
    const [source, target] = [scratch('a.txt', 'The house.\n'), scratch('b.txt', 'La casa.\n')];
    await expect(check(source, [target], { resolver: 'rules' })).rejects.toThrow('too short to tell');
  });

  test('refuses a source that is detected as German', async () => {
    await expect(found(['desrc.de', 'desrc.fr'], { resolver: 'rules' })).rejects.toThrow('must be English');
  });
});
