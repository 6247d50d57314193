import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type MtScoreOptions, mtScore } from '../../src/commands/mt/score.ts';
import { BLEU_TOKENIZERS } from '../../src/translate/metrics/tokenizers.ts';
import { data, noData, noPython } from '../support/environment.ts';
import { antecede, python, recorder, scratch } from '../support/run.ts';

const SCRIPT = `
import json, sys
from sacrebleu.metrics import BLEU, CHRF
def lines(path): return open(path, encoding='utf8', newline='\\n').read().split('\\n')[:-1]
def answer(given, wanted, options):
  metrics = BLEU(lowercase=options.get('lowercase'), tokenize=options.get('tokenize')), CHRF(lowercase=options.get('chrfLowercase'))
  return [[metric.corpus_score(lines(given), list(map(lines, wanted))).score, str(metric.get_signature())] for metric in metrics]
print(json.dumps([answer(*case) for case in json.load(sys.stdin)]))`;

async function expectAgreement(cases: [string, string[], MtScoreOptions][]) {
  const answers = JSON.parse(python(['-c', SCRIPT], JSON.stringify(cases)).stdout);
  for (const [at, [translation, references, options]] of cases.entries()) {
    const { bleu, chrf, signature } = await mtScore(translation, references, options);
    expect([bleu, chrf]).toEqual(answers[at].map(([score]) => expect.closeTo(score, 8)));
    for (const [, theirs] of answers[at]) expect(signature).toContain(theirs.replace(/\|version:.*/, ''));
  }
}

test.skipIf(noData || noPython)('BLEU and chrF of real text are those of sacreBLEU', () =>
  expectAgreement([[data('moses/raw.tok.cs'), [data('moses/raw.cs')], {}]]),
);

test.skipIf(noPython)('and so are those of short, odd and empty lines, with any options and references', () => {
  const piece = fc.constantFrom(...'aaBbč1.,-   \u00A0\r"„😀$天。—か𠀀', 'c\u030C', '&amp;');
  const line = fc.array(piece, { maxLength: 25, size: 'max' }).map((pieces) => `${pieces.join('')}\n`);
  const corpora = fc.sample(fc.array(fc.tuple(line, line, line, line), { minLength: 1, maxLength: 6 }), 100);
  const side = (rows: string[][], at: number) => scratch('text', `a b\n${rows.map((row) => row[at]).join('')}`);
  return expectAgreement(
    corpora.map((rows, at) => [
      side(rows, 0),
      [1, 2, 3].slice(at % 3).map((reference) => side(rows, reference)),
      { lowercase: at % 2 === 0, chrfLowercase: at % 4 < 2, tokenize: BLEU_TOKENIZERS[at % BLEU_TOKENIZERS.length] },
    ]),
  );
});

async function scored(translation: string, reference: string) {
  const reporter = recorder();
  const result = await mtScore(scratch('out', translation), scratch('ref', reference), { reporter });
  return { ...result, warnings: reporter.warnings.join('\n') };
}

test('Chinese and Japanese are known by their script', async () => {
  const chinese = await scored('今天天气很好我们去公园散步。\n', '今天天气很好我们去花园散步。\n');
  expect(chinese).toMatchObject({ bleu: expect.closeTo(78.25, 2), signature: expect.stringContaining('tok:zh') });
  const japanese = await scored('今日は公園を歩きます。\n', '今日は庭を歩きます。\n');
  expect(japanese).toMatchObject({
    signature: expect.stringContaining('tok:char'),
    warnings: expect.stringContaining('ja-mecab'),
  });
});

test.each([
  ['Good day\n', 'Good day\n', 'no 4-grams'],
  ['The dog saw a cow .\n', 'The dog saw a cow.\n', 'out: the text looks tokenized'],
  ['A\nJe to pe\u030Ckny\u0301 den.\n', 'A\nJe to pěkný den.\n', 'out:2: the text has decomposed accents'],
])('a surprising score is explained: %j', async (translation, reference, message) => {
  expect((await scored(translation, reference)).warnings).toContain(message);
});

test('blank lines at the end, a BOM and CRLF change nothing; an empty reference is refused', async () => {
  expect(await scored('\uFEFFThe dog saw a cow.\r\n\r\n', 'The dog saw a cow.')).toMatchObject({
    bleu: 100,
    warnings: '',
  });
  await expect(scored('', '')).rejects.toThrow('the reference is empty');
});

test('a system in WMT XML is scored against all the references there', async () => {
  const text = (tag: string, attributes: string, words: string) =>
    `<${tag} ${attributes}><seg id="1">${words}</seg></${tag}>`;
  const texts = [
    text('src', 'lang="de"', 'Der Hund sah eine Kuh.'),
    text('ref', 'lang="en" translator="A"', 'The hound spotted a cow.'),
    text('ref', 'lang="en" translator="B"', 'The dog saw a cow.'),
    text('hyp', 'lang="en" system="good"', 'The dog saw a cow.'),
    text('hyp', 'lang="en" system="bad"', 'No.'),
  ];
  const file = scratch('wmt.xml', `<dataset><doc id="a">${texts.join('')}</doc></dataset>`);
  expect(await mtScore(file, file, { targetText: 'good' })).toMatchObject({
    bleu: 100,
    signature: expect.stringContaining('nrefs:2'),
  });
});

test('mt score prints JSON, and refuses unequal files with both counts', () => {
  const text = scratch('a.txt', 'The dog saw a cow.\n');
  const run = antecede(
    ['mt', 'score', '-', text, text, '--lowercase', '--chrf-lowercase', '--json'],
    'the DOG saw a cow.\n',
  );
  expect(JSON.parse(run.stdout)).toMatchObject({ bleu: 100, chrf: 100, referenceLength: 6 });
  expect(antecede(['mt', 'score', '-', text], 'a\nb\n').stderr).toMatch(/has 2 lines, but .* has 1/);
});
