import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placeOf, TextEdits } from '../../src/corpus/edits.ts';
import { readText } from '../../src/corpus/single-text.ts';
import { openParallelText } from '../../src/corpus/text.ts';
import { sentenceText } from '../../src/document/sentence.ts';
import { collect } from '../../src/support/collections.ts';
import { layoutOf } from '../../src/text/layout.ts';
import { data, noData } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';
import { madeUpLines, textFile } from './texts.ts';

const ENGLISH = `Chapter One

Nora rowed to the island where the old
keeper lived. He waved to her. She tied
up the boat and left it there.
`;
const GERMAN = `Erstes Kapitel

Nora ruderte zu der Insel, wo der alte
Wärter wohnte. Er winkte ihr. Sie band das
Boot fest und ließ es dort.
`;
const SENTENCES = [
  'Chapter One',
  'Nora rowed to the island where the old keeper lived.',
  'He waved to her.',
  'She tied up the boat and left it there.',
];

const file = (text: string) => scratch('text.txt', text);
const sentencesOf = async (text: string, options = {}) =>
  (await collect(readText(file(text), options))).flatMap(({ sentences }) => sentences.map(sentenceText));
const pairOf = async (source: string, target: string, options = {}, pairing = {}) =>
  (await collect((await openParallelText(file(source), file(target), options, pairing)).pairs()))[0];

/** Breaks a paragraph as a text editor does. */
const wrapped = (paragraph: string, width: number) =>
  paragraph.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}|\\S+) `, 'g'), '$1\n');
const paragraphs = (lines: string[], size: number) =>
  Array.from({ length: Math.ceil(lines.length / size) }, (_, at) => lines.slice(at * size, (at + 1) * size).join(' '));

describe('one text', () => {
  test.each([
    ['as it is', ENGLISH],
    ['with a BOM and CRLF', `\uFEFF${ENGLISH.replaceAll('\n', '\r\n')}`],
    ['with spaces at the ends of lines', ENGLISH.replaceAll('\n', '  \n')],
    ['with a ragged edge', ENGLISH.replace('old\nkeeper lived. He', 'old keeper lived. He\n')],
    ['without a blank line under its heading', ENGLISH.replace('\n\n', '\n')],
  ])('is joined and split, %s', async (_, text) => {
    const reporter = recorder();
    expect(await sentencesOf(text, { reporter })).toEqual(SENTENCES);
    expect(reporter.infos.join()).toMatch(/read as wrapped prose/);
  });

  test('keeps its lines only if the flag says so', async () => {
    expect(await sentencesOf(ENGLISH, { sentences: 'lines' })).toEqual(ENGLISH.trimEnd().split('\n'));
    expect(await sentencesOf('Ann sings. She smiles.\nTom left.\n')).toHaveLength(3);
    expect(await sentencesOf('Ann sings. She smiles.\nTom left.\n', { sentences: 'lines' })).toHaveLength(2);
    expect(await sentencesOf('Ann sings . She smiles .\nTom left .\n', { tokenized: true })).toHaveLength(2);
    expect(await sentencesOf('Ann sings. She smiles.\nTom left.\n', { sentences: 'prose' })).toHaveLength(3);
  });

  test.each([
    [
      'a heading and a list',
      'Packing\nTake these:\n- a rope\n- a lamp\n',
      ['Packing', 'Take these:', '- a rope', '- a lamp'],
    ],
    ['a numbered heading', '2. The island\n\nNobody came.\n', ['2. The island', 'Nobody came.']],
    ['a heading in Markdown', '# The island\nnobody came.\n', ['# The island', 'nobody came.']],
    [
      'a title before a name',
      'She rowed out to the island with Mr.\nBrown and his dog, and came back\nlate.\n',
      ['She rowed out to the island with Mr. Brown and his dog, and came back late.'],
    ],
    ['a hyphen at the margin', 'He was by then a very well-\nknown man.\n', ['He was by then a very well-known man.']],
    [
      'Chinese',
      '诺拉划船去了那座岛，老看守住在那\n里。他向她挥手。她把船系好就把它\n留在那里。\n',
      ['诺拉划船去了那座岛，老看守住在那里。', '他向她挥手。', '她把船系好就把它留在那里。'],
    ],
  ])('as prose: %s', async (_, text, expected) => {
    expect(await sentencesOf(text, { sentences: 'prose' })).toEqual(expected);
  });

  test('gives the same sentences at any margin, and each word its place in the file', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 30, max: 120 }),
        fc.nat(),
        fc.constantFrom('', '   '),
        async (width, seed, indent) => {
          const { source } = madeUpLines(30, seed);
          const text = paragraphs(source, 6)
            .map((paragraph) => wrapped(paragraph, width).replace(/^/gm, indent))
            .join('\n\n');
          const [document] = await collect(readText(file(text), { sourceLang: 'en' }));
          expect(document.sentences.map(sentenceText)).toEqual(source);
          const words = document.sentences.flatMap(({ words }) => words);
          const lines = text.split('\n');
          const found = words
            .map((word) => placeOf(document, word))
            .map(({ line, start, end }) => lines[line - 1].slice(start, end));
          expect(found).toEqual(words.map(({ form }) => form));
        },
      ),
      { numRuns: 25 },
    );
  });

  test('has the language of most of it', async () => {
    const preface = 'Dieses Buch wurde von Freiwilligen abgeschrieben und darf frei weitergegeben werden.\n'.repeat(
      150,
    );
    const body = 'Her brother thought that the colour was a mistake, but he helped her all the same.\n'.repeat(600);
    const [{ language }] = await collect(readText(file(preface + body)));
    expect(language).toBe('en');
  });

  test
    .skipIf(noData)
    .each(['en-cs/coref-ted.cs', 'en-cs/test.en', 'pronouns/wmt24/source.en', 'pronouns/contrast-en-de/source.en'])(
    'such as %s is not taken for prose',
    (name) => {
      expect(layoutOf(readFileSync(data(name), 'utf8').split('\n'), {}).kind).toBe('lines');
    },
  );
});

describe('two texts', () => {
  const { source, target } = madeUpLines(120);
  const shapes = ({ beads }) =>
    beads.map((bead) => `${bead.source.end - bead.source.start}-${bead.target.end - bead.target.start}`);

  test('that are wrapped are joined, though they have equally many lines', async () => {
    expect(shapes(await pairOf(ENGLISH, GERMAN))).toEqual(['1-1', '1-1', '1-1', '1-1']);
  });

  test.each([
    ['wrapped', (lines: string[], size: number) => wrapped(paragraphs(lines, size).join('\n\n'), 60)],
    ['set apart', (lines: string[]) => paragraphs(lines, 3).join('\n\n')],
    ['a line each', (lines: string[], size: number) => paragraphs(lines, size - 3).join('\n')],
  ])('pair by sentences where their paragraphs are %s', async (_, laidOut) => {
    expect(shapes(await pairOf(laidOut(source, 5), laidOut(target, 6)))).toEqual(source.map(() => '1-1'));
  });

  test('that pair line by line stay so, unless the flag says otherwise', async () => {
    const texts = [source, target].map((lines) => paragraphs(lines, 2).join('\n')) as [string, string];
    expect((await pairOf(...texts)).beads).toHaveLength(60);
    expect((await pairOf(...texts, { sentences: 'prose' }, { beads: 'translations' })).beads).toHaveLength(120);
  });

  test("of which a system's has lost a line are refused, and not taken for prose", async () => {
    const [first, second] = [source, target].map((lines) => paragraphs(lines, 5));
    const pairing = openParallelText(textFile(first), textFile(second.slice(1)), {}, { beads: 'translations' });
    await expect(pairing).rejects.toThrow(/23 lines, but .* 24 lines/);
  });

  test('let a word be replaced in its line', async () => {
    const crlf = GERMAN.replaceAll('\n', '\r\n');
    const text = await openParallelText(file(ENGLISH), file(crlf), {}, { beads: 'translations' });
    const [{ target: document }] = await collect(text.pairs());
    const [edits, output] = [new TextEdits(text.target), scratch('repaired.txt')];
    const word = document.sentences[3].words.find(({ form }) => form === 'es');
    expect(word ? await edits.replace(document, [[word, 'ihn']]) : 'no such word').toBeUndefined();
    await edits.write(output);
    expect(readFileSync(output, 'utf8')).toBe(crlf.replace(' es ', ' ihn '));
  });
});
