// Fits resources/word-boundaries/{zh,ja}.json on the development parts of two treebanks in the test data:
//   npx tsx scripts/fit-word-boundaries.ts
import { join } from 'node:path';
import { readTreebank, spansOf, treebankFile } from '../bench/words/treebank.ts';
import type { Sentence } from '../src/document/model.ts';
import { sentenceText } from '../src/document/sentence.ts';
import { formatWeights, rounded } from '../src/learn/linear/stored.ts';
import { TrainingSet } from '../src/learn/linear/training-set.ts';
import { writeOutput } from '../src/support/output.ts';
import { readChineseTables } from '../src/text/unspaced/chinese-tables.ts';
import { addBoundaryFeatures, type UnspacedLanguage } from '../src/text/unspaced/features.ts';
import { HAN_OR_KANA_RUN } from '../src/text/unspaced/split.ts';
import { ROOT } from '../test/support/environment.ts';

const SOURCES = [
  ['zh', 'zh_gsdsimp-ud-dev', 'UD_Chinese-GSDSimp, dev; Qi et al.; CC BY-SA 4.0'],
  ['ja', 'ja_gsd-ud-dev', 'UD_Japanese-GSD, dev; Omura, McDonald et al.; CC BY-SA 4.0'],
] as const;
/** Chosen by cross-validation within the development parts. */
const SETTINGS = { l2: 0.3, learningRate: 0.5 };
const LEAST_WEIGHT = 0.1;

const tables = readChineseTables();

function addExamples(set: TrainingSet, sentence: Sentence, language: UnspacedLanguage): void {
  const starts = new Set(spansOf(sentence.words.map(({ form }) => form)).map(([start]) => start));
  const parts = sentenceText(sentence).split(HAN_OR_KANA_RUN);
  for (const [index, [runStart]] of spansOf(parts).entries()) {
    if (index % 2 === 0) continue;
    const characters = [...parts[index]];
    const features = characters.map((): [string, number][] => []);
    addBoundaryFeatures(characters, language, tables, (position, name, value) =>
      features[position].push([name, value]),
    );
    for (const [position, [start]] of spansOf(characters).entries()) {
      if (position > 0) set.addBinary(features[position], starts.has(runStart + start));
    }
  }
}

for (const [language, treebank, credit] of SOURCES) {
  const set = new TrainingSet();
  for (const sentence of await readTreebank(treebankFile(treebank))) addExamples(set, sentence, language);
  const weights = rounded(set.fit(SETTINGS), 2, LEAST_WEIGHT);
  const provenance = { command: 'npx tsx scripts/fit-word-boundaries.ts', data: [credit] };
  await writeOutput(join(ROOT, `resources/word-boundaries/${language}.json`), formatWeights(weights, provenance));
}
