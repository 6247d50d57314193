import { describe, expect, it } from 'vitest';
import { stats } from '../../src/commands/stats.ts';
import { data, noData } from '../support/environment.ts';
import { antecede } from '../support/run.ts';
import { fileOf } from './notation.ts';

describe('stats', () => {
  it('prints a column for each file, with a dash for a type without mentions', () => {
    const first = fileOf('then [a Ann ] fed [b [a her ] old cat ]', '[a we ] hope ∅2:obj [a we ] win');
    const { stdout } = antecede(['stats', first, fileOf('[a it ] rains'), '--lang', 'en', '--table-format', 'tsv']);
    const rows = Object.fromEntries(stdout.split('\n').map((line) => [line.split('\t')[0], line.split('\t').slice(1)]));
    expect(rows).toMatchObject({
      Documents: ['2', '1'],
      Tokens: ['10', '2'],
      'Empty nodes': ['1', '-'],
      Singletons: ['1', '1'],
      Anaphors: ['2', '-'],
      'Mentions (total)': ['5', '1'],
      'Personal pron.': ['-', '1'],
      'Possessive pron.': ['1', '-'],
      '1st/2nd pers. pron.': ['2', '-'],
      'Named entities': ['1', '-'],
      'Nominal group': ['1', '-'],
    });
  });

  it.skipIf(noData)('counts both languages of a Treex file', async () => {
    const { files } = await stats([data('treex/wsj_0079.treex.gz')]);
    const counts = Object.fromEntries(
      files.map((file) => [file.language, [file.sentences, file.words, file.deepNodes]]),
    );
    expect(counts).toEqual({ cs: [4, 63, 59], en: [4, 60, 52] });
  });

  it.skipIf(noData)('detects the language, to pick the word lists', async () => {
    const [german] = (await stats([data('projection/news-en-de/gold.conllu')])).files;
    expect(german).toMatchObject({ language: 'de', documents: 18, sentences: 496 });
    expect(german.types['personal-pronoun']).toBeGreaterThan(100);
  });
});
