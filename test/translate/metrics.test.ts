import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mtScore } from '../../src/commands/mt/score.ts';
import { data, noData, noPython } from '../support/environment.ts';
import { antecede, python, scratch } from '../support/run.ts';

const SCRIPT = `
import json, sys
from sacrebleu.metrics import BLEU, CHRF
def lines(path): return open(path, encoding='utf8', newline='\\n').read().split('\\n')[:-1]
print(json.dumps([[metric(lowercase=lower).corpus_score(lines(given), [lines(wanted)]).score for metric in (BLEU, CHRF)]
  for given, wanted, lower in json.load(sys.stdin)]))`;

async function expectAgreement(cases: [string, string, boolean][]) {
  const answers = JSON.parse(python(['-c', SCRIPT], JSON.stringify(cases)).stdout);
  for (const [at, [translation, reference, lowercase]] of cases.entries()) {
    const { bleu, chrf } = await mtScore(translation, reference, { lowercase });
    expect([bleu, chrf]).toEqual(answers[at].map((score: number) => expect.closeTo(score, 8)));
  }
}

test.skipIf(noData || noPython)('BLEU and chrF of real text are those of sacreBLEU', () =>
  expectAgreement([[data('moses/raw.tok.cs'), data('moses/raw.cs'), false]]),
);

test.skipIf(noPython)('and so are those of short, odd and empty lines', () => {
  const piece = fc.constantFrom(
    'a',
    'B',
    'b',
    'č',
    '1',
    '.',
    ',',
    '-',
    ' ',
    ' ',
    ' ',
    '\u00A0',
    '&amp;',
    '"',
    '„',
    '😀',
  );
  const line = fc.array(piece, { maxLength: 25, size: 'max' }).map((pieces) => `${pieces.join('')}\n`);
  const corpora = fc.sample(fc.array(fc.tuple(line, line), { minLength: 1, maxLength: 6 }), 60);
  const side = (pairs: string[][], at: number) => scratch('text', pairs.map((pair) => pair[at]).join(''));
  return expectAgreement(corpora.map((pairs, at) => [side(pairs, 0), side(pairs, 1), at % 2 === 0]));
});

test('mt score prints JSON, and refuses unequal files with both counts', () => {
  const text = scratch('a.txt', 'The dog saw a cow.\n');
  const run = antecede(['mt', 'score', '-', text, '--lowercase', '--json'], 'the DOG saw a cow.\n');
  expect(JSON.parse(run.stdout)).toMatchObject({ bleu: 100, chrf: 100, referenceLength: 6 });
  expect(antecede(['mt', 'score', '-', text], 'a\nb\n').stderr).toMatch(/has 2 lines, but .* has 1/);
});
