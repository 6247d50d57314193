import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RowsBuilder } from '../../src/support/arrays/rows.ts';
import { readArpa, writeArpa } from '../../src/translate/lm/arpa.ts';
import { estimateLanguageModel } from '../../src/translate/lm/estimate.ts';
import { compileLanguageModel, LanguageModel } from '../../src/translate/lm/model.ts';
import { SENTENCE_START, Vocabulary } from '../../src/translate/vocabulary.ts';
import { noData, noPython } from '../support/environment.ts';
import { python, recorder, scratch } from '../support/run.ts';
import { largestGap, linesOf, oracle } from './oracle.ts';

function estimated(lines: string[], order: number, reporter = recorder()) {
  const vocabulary = new Vocabulary();
  const rows = new RowsBuilder();
  for (const line of lines) rows.add(line.split(' ').map((word) => vocabulary.add(word)));
  const ngrams = estimateLanguageModel([rows.finish()], { order, vocabularySize: vocabulary.size, reporter });
  return { vocabulary, model: compileLanguageModel(ngrams) };
}

async function read(file: string) {
  const vocabulary = new Vocabulary();
  return { vocabulary, model: compileLanguageModel(await readArpa(file, vocabulary)) };
}

function log10Scores({ vocabulary, model }: ReturnType<typeof estimated>, lines: string[]) {
  const scorer = new LanguageModel(model);
  return lines.map((line) => scorer.scoreSentence(line.split(' ').map((word) => vocabulary.idOf(word))) / Math.LN10);
}

describe.skipIf(noData)('against KenLM', () => {
  const queries = () => linesOf(oracle('query.cs'));
  const answers = () =>
    linesOf(oracle('query.out')).flatMap((line) => /^Total: (\S+)/.exec(line)?.slice(1).map(Number) ?? []);

  test("lmplz's ARPA file gives query's sentence scores", async () => {
    expect(largestGap(log10Scores(await read(oracle('lm.arpa.gz')), queries()), answers())).toBeLessThan(1e-4);
  });

  test("a model of the same text gives the same scores, and so lmplz's perplexity", () => {
    const scores = log10Scores(estimated(linesOf(oracle('corpus.cs')), 3), queries());
    expect(largestGap(scores, answers())).toBeLessThan(1e-4);
    expect(10 ** (-scores.reduce((a, b) => a + b) / 829)).toBeCloseTo(414.031, 2);
  });

  test.skipIf(noPython)('KenLM reads our 5-gram ARPA file and agrees', async () => {
    const ours = estimated(linesOf(oracle('corpus.cs')), 5);
    const file = scratch('lm.arpa');
    await writeArpa(file, ours.model, ours.vocabulary);
    const lines = [...queries(), ...linesOf(oracle('corpus.cs')).slice(0, 50)].filter(
      (line) => !/[&|<>[\]]/.test(line),
    );
    const script = 'import sys, kenlm\nm = kenlm.Model(sys.argv[1])\nfor line in sys.stdin: print(m.score(line))';
    const theirs = python(['-c', script, file], lines.join('\n')).stdout.trim().split('\n').map(Number);
    expect(largestGap(log10Scores(ours, lines), theirs)).toBeLessThan(1e-4);
  });
});

test('a tiny corpus gets fixed discounts and one warning', () => {
  const reporter = recorder();
  estimated(['a b', 'b c'], 3, reporter);
  expect(reporter.warnings).toEqual([expect.stringContaining('fixed discounts 0.5, 1, 1.5')]);
});

test('after any context the probabilities of all words sum to 1', () => {
  const line = fc.array(fc.constantFrom(...'abcde'), { minLength: 1, maxLength: 8 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: 30 }),
      line,
      fc.integer({ min: 2, max: 5 }),
      (lines, context, order) => {
        const { vocabulary, model } = estimated(lines, order);
        const scorer = new LanguageModel(model);
        scorer.state = scorer.startState;
        for (const word of context.split(' ')) scorer.score(scorer.state, vocabulary.idOf(word));
        const { state } = scorer;
        const words = [...vocabulary.words.keys()].filter((word) => word !== SENTENCE_START);
        expect(words.reduce((total, word) => total + Math.exp(scorer.score(state, word)), 0)).toBeCloseTo(1, 4);
      },
    ),
  );
});

test('words that look like markers survive a trip through ARPA', async () => {
  const lines = ['<s> a | </s>', '<unk> &amp; [ a', 'a | a'];
  const ours = estimated(lines, 3);
  const file = scratch('lm.arpa.gz');
  await writeArpa(file, ours.model, ours.vocabulary);
  expect(largestGap(log10Scores(await read(file), lines), log10Scores(ours, lines))).toBeLessThan(1e-5);
});

test('a pruned model backs off past a missing suffix', async () => {
  const arpa = String.raw`\data\
ngram 1=5
ngram 2=1
ngram 3=1
\1-grams:
-99 <s> -0.5
-1 </s>
-2 <unk>
-0.7 a -0.25
-0.9 b -0.125
\2-grams:
-0.3 <s> a -0.0625
\3-grams:
-0.1 <s> a b
\end\
`;
  const scores = log10Scores(await read(scratch('lm.arpa', arpa)), ['a b', 'a x']);
  expect(largestGap(scores, [-0.3 - 0.1 - 0.125 - 1, -0.3 - 0.0625 - 0.25 - 2 - 1])).toBeLessThan(1e-6);
});
