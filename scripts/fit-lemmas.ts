// Makes resources/lemmas/ from the test data and a folder with the other treebanks that its README names:
//   npx tsx scripts/fit-lemmas.ts FOLDER
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readTreebank } from '../bench/words/treebank.ts';
import { lemmaFile } from '../src/parse/lemmas.ts';
import { data } from '../test/support/environment.ts';
import { czechForms, germanNouns, type LemmatizedWord, tableOf } from './lemma-examples.ts';

const TREEBANKS = {
  cs: 'cs_cac-ud-dev cs_cltt-ud-train cs_cltt-ud-dev',
  de: 'de_gsd-ud-dev',
  en: 'en_gum en_ewt-ud-dev',
  es: 'es_gsd-ud-dev',
  fa: 'fa_seraji-ud-dev',
  fr: 'fr_gsd-ud-dev',
  it: 'it_markit-ud-train it_markit-ud-dev it_parlamint-ud-train',
  ja: 'ja_gsd-ud-dev',
  nl: 'nl_alpino-ud-dev',
  pt: 'pt_bosque-ud-dev',
  ru: 'ru_gsd-ud-dev ru_taiga-ud-dev ru_poetry-ud-dev',
  tr: 'tr_boun-ud-dev',
  zh: 'zh_gsdsimp-ud-dev',
};
const FOLDERS = [data('morphology'), data('treebanks'), data('training'), ...process.argv.slice(2)];

function fileOf(name: string): string {
  const files = FOLDERS.flatMap((folder) => ['', '.gz'].map((end) => join(folder, `${name}.conllu${end}`)));
  const file = files.find((each) => existsSync(each));
  if (!file) throw new Error(`${name}.conllu is in none of ${FOLDERS.join(', ')}`);
  return file;
}

for (const [language, names] of Object.entries(TREEBANKS)) {
  const treebanks: LemmatizedWord[][] = [];
  for (const name of names.split(' ')) treebanks.push((await readTreebank(fileOf(name))).flatMap(({ words }) => words));
  if (language === 'cs') treebanks.push(czechForms());
  if (language === 'de') treebanks.push(germanNouns(readFileSync(data('morphology/de-nouns.csv'), 'utf8')));
  writeFileSync(lemmaFile(language), gzipSync(JSON.stringify(tableOf(treebanks, language)), { level: 9 }));
}
