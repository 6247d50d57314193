import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { convert } from '../../src/commands/convert.ts';
import { placeOf } from '../../src/corpus/edits.ts';
import { openParallelText } from '../../src/corpus/text.ts';
import { placeInSegment } from '../../src/document/segments.ts';
import { collect } from '../../src/support/collections.ts';
import { scratch } from '../support/run.ts';
import { textFile } from './texts.ts';

const ENGLISH = ['Ann bought a lamp.  She took it home. It fell.', '', 'Tom left.', 'Oh.', 'Yes.'];
const CZECH = ['Anna koupila lampu a odnesla ji. Spadla.', '', 'Tom odešel.', 'Ach.', 'Ano.'];
const LANGUAGES = { sourceLang: 'en', targetLang: 'cs' };
const BEADS = ['0-3 0-2', '3-4 2-3', '4-5 3-4', '5-6 4-5', '6-7 5-6'];

const open = (source, target = textFile(CZECH), options = {}) =>
  openParallelText(source, target, { ...LANGUAGES, ...options }, { beads: 'translations' });
const beadsOf = ({ beads }) =>
  beads.map(({ source, target }) => `${source.start}-${source.end} ${target.start}-${target.end}`);

describe('lines with several sentences', () => {
  test('still pair the texts, and give positions', async () => {
    const text = await open(textFile(ENGLISH));
    const [pair] = await collect(text.pairs());
    expect(beadsOf(pair)).toEqual(BEADS);
    expect((await collect(text.sentencePairs())).map(({ source }) => source.length)).toEqual([13, 0, 3, 2, 2]);
    const [, , third, , last] = pair.source.sentences;
    expect([third, last].map(({ words }) => placeInSegment(pair.source, words[0]))).toEqual([
      { segment: 1, ord: 11 },
      { segment: 3, ord: 1 },
    ]);
    for (const word of pair.source.sentences.flatMap(({ words }) => words)) {
      const { line, start, end } = placeOf(pair.source, word);
      expect(ENGLISH[line - 1].slice(start, end)).toBe(word.form);
    }
  });

  test('are split in the cells of a table too', async () => {
    const table = scratch('pairs.tsv', `en\tcs\n${ENGLISH[0]}\t${CZECH[0]}\n`);
    const [pair] = await collect((await open(table, table)).pairs());
    expect(beadsOf(pair)).toEqual(['0-3 0-2']);
  });

  test('are what a file of beads counts', async () => {
    const sentenceAlignment = scratch('crossed.beads', '[0]:[2]\n[1]:[1]\n[2]:[0]\n[3]:[3]\n[4]:[4]\n');
    const [pair] = await collect((await open(textFile(ENGLISH), undefined, { sentenceAlignment })).pairs());
    expect(pair.beads[0].groups).toEqual([
      { source: [0, 1, 2], target: [3] },
      { source: [3], target: [2] },
      { source: [4], target: [0, 1] },
    ]);
  });

  test('survive CoNLL-U', async () => {
    const [conllu, back] = [scratch('split.conllu', ''), scratch('back.txt', '')];
    await convert(textFile(ENGLISH), { output: conllu, sourceLang: 'en' });
    expect(beadsOf((await collect((await open(conllu)).pairs()))[0])).toEqual(BEADS);
    const bySentence = textFile(['Koupila ji.', 'Odnesla ji.', 'Spadla.', ...CZECH.slice(1)]);
    expect((await collect((await open(conllu, bySentence)).pairs()))[0].beads).toHaveLength(7);
    await convert(conllu, { output: back });
    expect(readFileSync(back, 'utf8')).toBe(`${ENGLISH.join('\n')}\n`);
  });
});
