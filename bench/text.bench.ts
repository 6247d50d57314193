import { execFileSync } from 'node:child_process';
import { sentenceText } from '../src/document/sentence.ts';
import { guessLanguage } from '../src/languages/detect.ts';
import { type Cell, formatTable } from '../src/report/table.ts';
import { sum } from '../src/support/collections.ts';
import { splitSentences } from '../src/text/sentences.ts';
import { splitTokens } from '../src/text/tokens.ts';
import { data, hasPythonModule, PYTHON } from '../test/support/environment.ts';
import { readTreebank, spansOf } from './words/treebank.ts';

const TREEBANKS = [
  'morphology/cs_cac-ud-test.conllu',
  'morphology/de_gsd-ud-test.conllu',
  'treebanks/en_pud-ud-test.conllu.gz',
  'treebanks/es_gsd-ud-test.conllu.gz',
  'morphology/fr_gsd-ud-test.conllu',
  'treebanks/ru_gsd-ud-test.conllu.gz',
];
const SENTENCEX =
  'import json, sys, sentencex; print(json.dumps([list(sentencex.segment(sys.argv[1], text)) for text in json.load(sys.stdin)]))';
const PARAGRAPH = 10;
const FEW_WORDS = 5;

function f1(found: readonly string[], gold: readonly string[]): number {
  const known = new Set(gold);
  return (200 * found.filter((item) => known.has(item)).length) / (found.length + gold.length);
}

/** The F1 of the sentence ends inside paragraphs, and that of sentences with both ends right. */
function sentenceScores(found: readonly string[][], gold: readonly string[][]): number[] {
  const [own, right] = [found, gold].map((all) =>
    all.map((sentences) => spansOf(sentences.filter((text) => text.trim()))),
  );
  const ends = (all: typeof own): string[] =>
    all.flatMap((spans, at) => spans.slice(0, -1).map(([, end]) => `${at} ${end}`));
  const wholes = (all: typeof own): string[] => all.flatMap((spans, at) => spans.map((span) => `${at} ${span}`));
  return [f1(ends(own), ends(right)), f1(wholes(own), wholes(right))];
}

async function namedShare(texts: readonly string[], language: string): Promise<number> {
  const guesses = await Promise.all(texts.map((text) => guessLanguage(text)));
  return (100 * sum(guesses, (guess) => Number(guess.language === language))) / texts.length;
}

const hasPeer = hasPythonModule('sentencex');
const rows: [string, ...number[]][] = [];
for (const file of TREEBANKS) {
  const name = file.replace(/^.*\/|-.*/g, '');
  const language = name.slice(0, 2);
  const sentences = await readTreebank(data(file));
  const gold = sentences.map(sentenceText);
  const paragraphs = gold.flatMap((_, at) => (at % PARAGRAPH === 0 ? [gold.slice(at, at + PARAGRAPH)] : []));
  const texts = paragraphs.map((paragraph) => paragraph.join(' '));
  const input = JSON.stringify(texts);
  const peer = hasPeer && JSON.parse(execFileSync(PYTHON, ['-c', SENTENCEX, language], { input, encoding: 'utf8' }));
  const multiword = (at: number, form: string, words: readonly string[]): string =>
    `${at} ${form} ${words}`.toLowerCase();
  const foundTokens = gold.flatMap((text, at) =>
    splitTokens(text, { language }).flatMap(({ form, words }) => (words ? multiword(at, form, words) : [])),
  );
  const goldTokens = sentences.flatMap(({ words, multiwordTokens }, at) =>
    multiwordTokens.map(({ form, first, last }) =>
      multiword(
        at,
        form,
        words.slice(first - 1, last).map((word) => word.form),
      ),
    ),
  );
  const starts = gold.map((text) => text.split(' ').slice(0, FEW_WORDS).join(' '));
  rows.push([
    name,
    ...sentenceScores(
      texts.map((text) => splitSentences(text, { language })),
      paragraphs,
    ),
    ...(peer ? sentenceScores(peer, paragraphs) : [Number.NaN, Number.NaN]),
    await namedShare(gold, language),
    await namedShare(starts, language),
    foundTokens.length > 0 ? f1(foundTokens, goldTokens) : Number.NaN,
  ]);
}
const means = rows[0].slice(1).map((_, at) => sum(rows, (row) => row[at + 1] as number) / rows.length);
const shown = [...rows, ['mean', ...means]].map((row): Cell[] => row.map((cell) => (Number.isNaN(cell) ? '' : cell)));
const header = [
  '',
  'ends',
  'sentences',
  'sentencex: ends',
  'sentences',
  'language',
  `from ${FEW_WORDS} words`,
  'multiword tokens',
];
console.log(
  formatTable({ title: `Raw text of test treebanks, in paragraphs of ${PARAGRAPH} sentences`, header, rows: shown }),
);
