import { sentenceText } from '../src/document/sentence.ts';
import { type Cell, formatTable } from '../src/report/table.ts';
import { splitWords } from '../src/text/tokenize.ts';
import { dictionaryWords } from '../src/text/unspaced/dictionary.ts';
import { HAN_OR_KANA_RUN } from '../src/text/unspaced/split.ts';
import { readTreebank, scoreWords, treebankFile } from './words/treebank.ts';

const TREEBANKS = [
  ['zh', 'zh_gsdsimp-ud-test'],
  ['zh', 'zh_pud-ud-test'],
  ['ja', 'ja_gsd-ud-test'],
];
const ROUNDS = 3;

const SYSTEMS: Record<string, (text: string, language: string) => string[]> = {
  'Intl.Segmenter': (text, language) =>
    text
      .split(HAN_OR_KANA_RUN)
      .flatMap((part, at) => (at % 2 === 1 ? dictionaryWords(part) : splitWords(part, language))),
  antecede: splitWords,
};

const rows: Cell[][] = [];
for (const [language, name] of TREEBANKS) {
  const sentences = await readTreebank(treebankFile(name));
  const texts = sentences.map(sentenceText);
  for (const [system, split] of Object.entries(SYSTEMS)) {
    const { f1, exactNames, uncutNames } = scoreWords(sentences, (text) => split(text, language));
    const before = process.cpuUsage();
    for (let round = 0; round < ROUNDS; round++) for (const text of texts) split(text, language);
    const { user, system: kernel } = process.cpuUsage(before);
    const speed = (ROUNDS * texts.join('').length * 1e6) / (user + kernel);
    rows.push([name, system, f1, exactNames, uncutNames, { count: Math.round(speed) }]);
  }
}
const header = ['', '', 'word F1', 'names exact, %', 'names uncut, %', 'characters a CPU second'];
console.log(formatTable({ title: 'Words in text without spaces', header, rows }));
