import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unparsedSentence } from '../../src/document/sentence.ts';
import { readLexicon } from '../../src/formats/lexicon/sources.ts';
import { storedLexiconText } from '../../src/formats/lexicon/stored.ts';
import { likeliestAgreement } from '../../src/languages/morphology/inflection.ts';
import { loadMorphology, type Morphology } from '../../src/languages/morphology/morphology.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { ROOT } from '../support/environment.ts';
import { antecede, recorder, scratch } from '../support/run.ts';
import { morphologyOf } from './pair.ts';

const FIXTURE = join(ROOT, 'test/fixtures/pronouns/lexicon-v1.txt');
const stored = readFileSync(FIXTURE, 'utf8');
const TABLE = 'form\tgender\tanimacy\tnumber\tcases\nhrad\tMasc\tInan\tSing\tacc,nom\n';
const rebuilt = async (name: string, text: string) =>
  [...storedLexiconText(await readLexicon([scratch(name, text)]))].join('');

function lastWord(morphology: Morphology, phrase: string) {
  const { words } = unparsedSentence(
    { index: 0, id: 's', line: 1 },
    phrase.split(' ').map((form) => ({ form })),
  );
  const { gender, number } = likeliestAgreement(morphology.analyze(words, words.length - 1).weights);
  return `${gender} ${number}`;
}

test.each([
  ['cs', 'bez té ženy', 'feminine singular'],
  ['cs', 'dvě ženy', 'feminine plural'],
  ['cs', 'nová nepřemožitelnost', 'feminine singular'],
  ['cs', 'o starém hradě', 'inanimate singular'],
  ['de', 'Der Lehrer', 'masculine singular'],
  ['de', 'die Lehrer', 'masculine plural'],
  ['de', 'Quantenkaffeetasse', 'feminine singular'],
  ['de', 'ein rotes Blorp', 'neuter singular'],
  ['fr', 'la tour', 'feminine singular'],
  ['fr', 'le tour', 'masculine singular'],
  ['fr', 'les journaux', 'masculine plural'],
])('%s: %s is %s', async (language, phrase, expected) => {
  expect(lastWord(await morphologyOf(language), phrase)).toBe(expected);
});

test('a lexicon serves a language without grammar, by its forms and its endings', async () => {
  const lexicon = await readLexicon([scratch('nouns.csv', 'canción,canciones,f\nnación,naciones,f\nlibro,libros,m\n')]);
  const morphology = await loadMorphology('es', lexicon);
  expect(['libros', 'estación'].map((form) => lastWord(morphology, form))).toEqual([
    'masculine plural',
    'feminine singular',
  ]);
});

describe('lexicon files', () => {
  test('version 1 opens, and is written back the same', async () =>
    expect(await rebuilt('l.txt', stored)).toBe(stored));

  test('the command joins tagged text, tables and lexicons', () => {
    const word = (id: number, form: string, tags: string) => `${id}\t${form}\t_\t${tags}\t${id - 1}\tdep\t_\t_\n`;
    const text = `${word(1, 'Velryba', 'NOUN\t_\tCase=Nom|Gender=Fem|Number=Sing')}${word(2, 'psy', '_\tNNMP4-----A----\t_')}\n`;
    expect(antecede(['lexicon', scratch('t.conllu', text), scratch('t.tsv', TABLE), FIXTURE]).stdout).toContain(
      'hrad\tI.sg.nom I.sg.acc\npsy\tM.pl.acc=1\nvelryba\tF.sg.nom=3\n',
    );
  });

  test('a table may have a title, semicolons and capitals, and a bad row is reported', async () => {
    const saved = `\uFEFFNouns;;;;\r\n${TABLE.replace('Sing', 'Sing.').toUpperCase().replaceAll('\t', ';').replaceAll('\n', '\r\n')}`;
    expect(await rebuilt('t.csv', saved)).toBe(await rebuilt('t.tsv', TABLE));
    const reporter = recorder();
    await readLexicon([scratch('t.tsv', `${TABLE}les\tx\n`)], { reporter });
    expect(reporter.warnings).toEqual([expect.stringContaining(':3: skipped a row: the gender "x"')]);
  });

  test.each([
    [stored.replace('lexicon 1', 'lexicon 2'), 'format version 2'],
    [stored.replace('# end\n', ''), 'truncated'],
    ['Just some prose.\n', 'not a table of nouns'],
  ])('refuses a faulty file: %#', (text, message) => expect(rebuilt('l.txt', text)).rejects.toThrow(message));

  test('a damaged file gives a result or an error that names it', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(stored, TABLE),
        fc.nat(80),
        fc.nat(9),
        fc.constantFrom('', '"', '\t', '\n', '='),
        async (text, at, cut, put) => {
          await rebuilt('l.tsv', text.slice(0, at) + put + text.slice(at + cut)).catch((error) => {
            expect(error).toBeInstanceOf(AntecedeError);
            expect(error.file).toContain('l.tsv');
          });
        },
      ),
    ));
});
