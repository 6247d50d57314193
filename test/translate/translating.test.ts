import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mtTranslate } from '../../src/commands/mt/translate.ts';
import { loadTranslator } from '../../src/commands/mt/translator.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { ROOT } from '../support/environment.ts';
import { antecede, scratch } from '../support/run.ts';
import { linesOf } from './oracle.ts';

const STORED = join(ROOT, 'test/fixtures/mt-model-v1');
const MOSES = join(ROOT, 'test/fixtures/moses');
const MOSES_FILES = ['moses.ini', 'phrase-table', 'reordering-table', 'lm.arpa'];

test('each line gets one line: empty, long, or full of signs', () => {
  const input = ['', 'The cow is here. '.repeat(100), '  ', 'a | b ||| <c> [d] & e', 'The NATO train is here.', ''];
  const list = scratch('nbest');
  const { stdout } = antecede(
    [
      'mt',
      'translate',
      STORED,
      '--baseline',
      '--nbest',
      '2',
      '--nbest-file',
      list,
      '--weight',
      'Distortion0= 0.3',
      '--threads',
      '1',
    ],
    `${input.join('\r\n')}\r\n`,
  );
  const lines = stdout.split('\n').slice(0, -1);
  expect(lines.map((line) => line.match(/kráva/gi)?.length ?? line.replaceAll(' ', '').length)).toEqual([
    0, 100, 0, 14, 18, 0,
  ]);
  expect([...lines[3].replaceAll(' ', '')].sort()).toEqual([...input[3].replaceAll(' ', '')].sort());
  expect(lines[4]).toContain('NATO');
  expect(new Set(linesOf(list).map((line) => line.split(' ||| ').length))).toEqual(new Set([6]));
});

test('a failure leaves no output', async () => {
  const output = scratch('out.cs');
  const run = mtTranslate(STORED, scratch('in.en', 'The cow.\n'), { output, trace: scratch('no/such/folder') });
  await expect(run).rejects.toMatchObject({ code: 'FILE_ACCESS' });
  expect(existsSync(output)).toBe(false);
});

test('a feature steers the search by the document so far', async () => {
  const translator = await loadTranslator(STORED);
  const document = ['The cow is here.', 'Now Peter sees it.', 'The train is here.', 'Now Peter sees it.'];
  const wanted = (previous) => (previous.at(-1)?.words[0].endsWith('a') ? 'ji' : 'ho');
  const value = ({ words }, { previous }) => Number(words.includes(wanted(previous)));
  const pronouns = async (features) =>
    (await translator.translate(document, { features })).map(({ words }) => words[3]);
  expect(await pronouns([])).toEqual(['.', 'ho', '.', 'ho']);
  expect(await pronouns([{ name: 'Gender', weight: 5, scorePhrase: value }])).toEqual(['.', 'ji', '.', 'ho']);
  expect(await pronouns([{ name: 'Gender', weight: 5, scoreTranslation: value }])).toEqual(['.', 'ji', '.', 'ho']);
  await expect(pronouns([{ name: 'Broken', weight: 1, scorePhrase: () => Number.NaN }])).rejects.toThrow(
    'Broken gave NaN',
  );
});

test('under any weights, each word is translated once, jumps keep the limit, and scores are the weighted features', async () => {
  const words = fc.array(fc.constantFrom(...'the cow is here now peter sees it . moon'.split(' ')), {
    maxLength: 40,
    size: 'max',
  });
  const weights = fc.array(
    fc.integer({ min: -10, max: 10 }).map((tenths) => tenths / 10),
    { minLength: 16, maxLength: 16 },
  );
  const sizes = {
    LexicalReordering0: 6,
    Distortion0: 1,
    LM0: 1,
    WordPenalty0: 1,
    PhrasePenalty0: 1,
    TranslationModel0: 5,
    UnknownWordPenalty0: 1,
  };
  await fc.assert(
    fc.asyncProperty(words, weights, fc.constantFrom(0, 1, 3, 6, 30), async (source, values, distortionLimit) => {
      const unused = [...values];
      const weight = Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, unused.splice(0, size)]));
      const translator = await loadTranslator(STORED, { weight, distortionLimit, stackSize: 5 });
      const [best] = await translator.translate([source], { nbest: 4 });
      let lastScore = Infinity;
      for (const { phrases, features, score } of [best, ...best.alternatives]) {
        const covered = phrases.flatMap(({ source: { start, end } }) => [...source.keys()].slice(start, end));
        expect(covered.sort((a, b) => a - b)).toEqual([...source.keys()]);
        const jumps = phrases.map(({ source: { start } }, at) => Math.abs(start - (phrases[at - 1]?.source.end ?? 0)));
        expect(Math.max(...jumps)).toBeLessThanOrEqual(distortionLimit);
        const products = Object.entries(features).flatMap(([name, own]) =>
          own.map((value, at) => value * weight[name][at]),
        );
        expect(products.reduce((a, b) => a + b)).toBeCloseTo(score, 4);
        expect(score).toBeLessThanOrEqual(lastScore);
        lastScore = score;
      }
    }),
    { numRuns: 60 },
  );
});

describe("Moses's files", () => {
  function load(changed: string, change: (text: string) => string, options: object = { tokenized: true }) {
    const folder = join(scratch('moses.ini'), '..');
    for (const name of MOSES_FILES) {
      const text = readFileSync(join(MOSES, name), 'utf8');
      writeFileSync(join(folder, name), name === changed ? change(text) : text);
    }
    return loadTranslator(join(folder, 'moses.ini'), options);
  }

  test.each(MOSES_FILES)('%s may have a BOM, CRLF, blank lines and decomposed accents', async (name) => {
    const translator = await load(name, (text) => `\uFEFF${text.replaceAll('\n', '\r\n\r\n').normalize('NFD')}`);
    const texts = (await translator.translate(["the cow 's here", 'the cow &apos;s here'])).map(({ text }) => text);
    expect(texts).toEqual(['kráva je tady', 'kráva je tady']);
  });

  test.each([
    [
      'moses.ini',
      'Distortion\n',
      'OpSequenceModel path=x\n',
      'moses.ini:11: the feature OpSequenceModel is not supported',
    ],
    [
      'moses.ini',
      'wbe-msd',
      'hier-mslr',
      'type=hier-mslr-bidirectional-fe-allff in LexicalReordering is not supported',
    ],
    ['moses.ini', '[weight]', '[cube-pruning-pop-limit]\n9\n[weight]', '[cube-pruning-pop-limit] is not supported'],
    ['moses.ini', 'LM0= 0.5', '', 'LM0 has no weights'],
    ['phrase-table', '0.9 0.8 0.9 0.8', '0.9 0.8', 'phrase-table:1: expected 4 scores, but there are 2'],
    ['phrase-table', '1-0', '2-0', 'phrase-table:1: a link points past its phrase'],
    ['reordering-table', /.+/s, '', 'the reordering table is empty'],
    ['lm.arpa', '\\end\\', '', 'it looks truncated'],
    ['lm.arpa', '</s>', 'konec', 'lm.arpa: the language model has no 1-gram </s>'],
    ['lm.arpa', 'ngram 2=3', 'ngram 2=4', 'the header promises 4 2-grams, but there are 3'],
  ])('%s with "%s" as "%s" is refused', async (name, from, to, message) => {
    await expect(load(name, (text) => text.replace(from, to))).rejects.toThrow(message);
  });

  test('<UNK> is the unknown word too', async () => {
    const scoreWith = async (spelling: string) => {
      const translator = await load('lm.arpa', (text) => text.replace('<unk>', spelling));
      return (await translator.translate(['the cow moos']))[0].score;
    };
    expect(await scoreWith('<UNK>')).toBe(await scoreWith('<unk>'));
  });

  test.each(['', '[distortion-limit]\n-1'])('with "%s" for a distortion limit there is none', async (section) => {
    const rewarded = (text: string) =>
      text.replace('[distortion-limit]\n6', section).replace('Distortion0= 0.3', 'Distortion0= -5');
    const [{ phrases }] = await (await load('moses.ini', rewarded)).translate(['a b c d e f g h i j k l']);
    const jumps = phrases.map(({ source }, at) => Math.abs(source.start - (phrases[at - 1]?.source.end ?? 0)));
    expect(Math.max(...jumps)).toBeGreaterThan(9);
  });

  test('a truecased model gets truecased input', async () => {
    const rows = [
      ['Bill', 'Vilém'],
      ['bill', 'účet'],
      ['bill', 'zákon'],
      ['NATO', 'Aliance'],
    ];
    const cased = (text: string) =>
      text + rows.map((row) => `${row.join(' ||| ')} ||| 0.5 0.5 0.5 0.5 ||| 0-0\n`).join('');
    const translator = await load('phrase-table', cased, { sourceLang: 'en', targetLang: 'cs', distortionLimit: 0 });
    const translations = await translator.translate(["The cow's Bill", 'Nato HERE', 'Bill']);
    expect(translations.map(({ text }) => text)).toEqual([
      'Kráva je Vilém',
      expect.stringMatching(/^Aliance (tady|zde)$/),
      expect.stringMatching(/Účet|Zákon/),
    ]);
  });

  test('mutated, they give a translation or a located error', async () => {
    const insertion = fc.constantFrom('', '\n', ' ', '|||', '-', '9', '0', '1e999', 'x', '=', '[', '\\', '<s>');
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...MOSES_FILES),
        fc.nat(),
        fc.nat(12),
        insertion,
        async (name, place, cut, inserted) => {
          const mutate = (text: string) =>
            text.slice(0, place % text.length) + inserted + text.slice((place % text.length) + cut);
          const translator = await load(name, mutate).catch((error) => {
            expect(error).toBeInstanceOf(AntecedeError);
            expect(error.file).toBeDefined();
          });
          if (translator) expect((await translator.translate(["the cow 's here"]))[0].score).toBeGreaterThan(-Infinity);
        },
      ),
      { numRuns: 300 },
    );
  });
});
