import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { fileChecksum } from '../../src/pronouns/manual/translation-checksum.ts';
import { scratch } from '../support/run.ts';

const RULES = { targetLang: 'de', resolver: 'rules', threads: 1 };
const ENGLISH = ['My sister lives in Rome.', 'She works at a bank.'];
const german = (pronoun: string) => ['Meine Schwester lebt in Rom.', `${pronoun} arbeitet bei einer Bank.`];
const lines = (texts: string[]) => `${texts.join('\n')}\n`;

async function repaired(source: string, translation: string, options = {}) {
  const output = scratch('repaired');
  await pronounsRepair(source, translation, { ...RULES, ...options, output });
  return readFileSync(output, 'utf8');
}

const segments = (texts: string[]) =>
  `<p>${texts.map((text, at) => `<seg id="${at + 1}">${text}</seg>`).join('\n')}</p>`;
const wmt = (pronounOfB: string) => `<?xml version="1.0" encoding="utf-8"?>
<dataset id="test"><doc id="a" origlang="en">
<src lang="en">${segments(ENGLISH)}</src>
<ref lang="de" translator="A">${segments(german('Sie'))}</ref>
<hyp lang="de" system="one">${segments(german('Sie'))}</hyp>
<hyp lang="de" system="two">${segments(german(pronounOfB))}</hyp>
</doc></dataset>
`;

describe('one WMT XML file', () => {
  const file = scratch('test.xml', wmt('Er'));

  test('gives the source, the reference and the systems', async () => {
    const { systems, signature } = await pronounsEvaluate(file, [], RULES);
    expect(systems.map(({ text, score }) => [text, score])).toEqual([
      ['one', 100],
      ['two', 0],
    ]);
    expect(signature).toContain('references:1');
  });

  test('is repaired in the one system that is named', async () => {
    await expect(repaired(file, file)).rejects.toMatchObject({ code: 'BAD_CALL' });
    expect(await repaired(file, file, { targetText: 'two' })).toBe(wmt('Sie'));
  });
});

describe('repair keeps every other byte', () => {
  const cues = (texts: string[], mark: string) =>
    texts
      .map(
        (text, at) =>
          `${at + 1}\r\n00:00:0${2 * at}${mark}000 --> 00:00:0${2 * at + 1}${mark}500\r\n<i>${text}</i>\r\n`,
      )
      .join('\r\n');
  const units = (pronoun: string, unit: (english: string, german: string, at: number) => string) =>
    german(pronoun)
      .map((text, at) => unit(ENGLISH[at], text, at))
      .join('\n');

  test.each([
    ['srt', (texts: string[]) => cues(texts, ',')],
    ['vtt', (texts: string[]) => `WEBVTT\r\n\r\n${cues(texts, '.')}`],
  ])('of %s', async (extension, write) => {
    const [source, translation] = [ENGLISH, german('Er')].map((texts) => scratch(`film.${extension}`, write(texts)));
    expect(await repaired(source, translation)).toBe(write(german('Sie')));
  });

  test.each([
    ['tsv', (pronoun: string) => `source\ttarget\n${units(pronoun, (source, target) => `${source}\t${target}`)}\n`],
    ['jsonl', (pronoun: string) => units(pronoun, (source, target, id) => JSON.stringify({ id, source, target }))],
    [
      'tmx',
      (pronoun: string) =>
        `<tmx version="1.4"><header srclang="en"/><body>${units(pronoun, (source, target) => `<tu><tuv xml:lang="en"><seg>${source}</seg></tuv><tuv xml:lang="de"><seg>${target}</seg></tuv></tu>`)}</body></tmx>`,
    ],
    [
      'xlf',
      (pronoun: string) =>
        `<xliff version="1.2"><file original="a" source-language="en" target-language="de"><body>${units(pronoun, (source, target, id) => `<trans-unit id="${id}"><source>${source}</source><target><g id="1">${target}</g></target></trans-unit>`)}</body></file></xliff>`,
    ],
  ])('of %s, which holds both sides', async (extension, write) => {
    const file = scratch(`both.${extension}`, write('Er'));
    const state = ' state="needs-review-translation"';
    const written = await repaired(file, file);
    expect(written.includes(state)).toBe(extension === 'xlf');
    expect(written.replace(state, '')).toBe(write('Sie'));
  });
});

describe('a flag', () => {
  const source = scratch('source.en', lines([ENGLISH[0], `😀 ${ENGLISH[1]}`]));
  const text = (pronoun: string) => lines(german(`😀 ${pronoun}`));
  const translation = scratch('system.de', text('Er'));

  test('is exported as a span whose offsets count characters', async () => {
    const spans = scratch('spans.tsv');
    await pronounsEvaluate(source, [translation], { ...RULES, spans });
    const [header, row] = readFileSync(spans, 'utf8')
      .split('\n')
      .map((line) => line.split('\t').slice(0, 8));
    expect(header).toEqual(['system', 'line', 'start', 'end', 'text', 'category', 'probability', 'suggestion']);
    expect(row).toEqual([
      translation,
      '2',
      '2',
      '4',
      'Er',
      'Accuracy/Mistranslation',
      expect.stringMatching(/^0\.[5-9]/),
      'Sie',
    ]);
  });

  test('is repaired exactly as a person decided', async () => {
    const [{ items }] = (await pronounsEvaluate(source, [translation], RULES)).systems;
    const [{ suggestion, ...item }] = items;
    const decided = async (decision: string, words: object[]) => {
      const systems = [
        {
          file: translation,
          checksum: await fileChecksum(translation),
          decisions: [{ ...item, decision, words }],
        },
      ];
      const decisions = scratch(
        'decisions.json',
        JSON.stringify({ format: 'antecede-decisions', version: 1, systems }),
      );
      return repaired(source, translation, { decisions });
    };
    expect([suggestion.automatic, await repaired(source, translation)]).toEqual([true, text('Sie')]);
    expect(await decided('reject', suggestion.words)).toBe(text('Er'));
    expect(await decided('accept', [{ ...suggestion.words[0], to: 'Die' }])).toBe(text('Die'));
    await expect(decided('accept', [{ ...suggestion.words[0], start: 3 }])).rejects.toMatchObject({ code: 'MISMATCH' });
  });
});
