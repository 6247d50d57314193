import { writeFileSync } from 'node:fs';
import { resolve } from '../src/commands/resolve.ts';
import { readCorpus } from '../src/formats/corpora/corpus.ts';
import { scoreParser } from '../src/parse/attachment-score.ts';
import { Models } from '../src/pipeline/models.ts';
import { formatTable } from '../src/report/table.ts';
import { collect, sum } from '../src/support/collections.ts';
import { judgeCoreference } from '../test/support/coref-judge.ts';
import { data } from '../test/support/environment.ts';
import { wordsAlone } from '../test/support/words-alone.ts';
import { scratch } from './measure.ts';

const COREFERENCE = [
  ['corefud/en_gum-corefud-dev.conllu', 'en'],
  ['projection/ted-en-de/source.conllu', 'en'],
  ['projection/news-en-de/source.conllu', 'en'],
  ['projection/news-en-de/gold.conllu', 'de'],
  ['projection/ted-en-de/gold.conllu', 'de'],
  ['projection/ted-en-fr/gold.conllu', 'fr'],
];
const MAIN_TREEBANKS = [
  'morphology/cs_cac-ud-test.conllu',
  'morphology/de_gsd-ud-test.conllu',
  'treebanks/es_gsd-ud-test.conllu.gz',
  'morphology/fr_gsd-ud-test.conllu',
  'treebanks/ru_gsd-ud-test.conllu.gz',
];
const OTHER_TREEBANKS = ['en_pud', 'fa_seraji', 'ja_gsd', 'tr_boun', 'zh_gsdsimp', 'ar_pud', 'hi_pud'];
/** Of each of the others, the first so many. */
const OTHER_SENTENCES = 150;

const resolved = [];
for (const [name, language] of COREFERENCE) {
  const [input, output] = [scratch('words.conllu'), scratch('resolved.conllu')];
  writeFileSync(input, wordsAlone(data(name)));
  const row: (string | number)[] = [name];
  for (const resolver of language === 'en' ? (['learned', 'rules'] as const) : (['learned'] as const)) {
    await resolve(input, { output, resolver });
    row.push(...Object.values(judgeCoreference(data(name), output, language)));
  }
  resolved.push(row);
}
const header = ['text', 'CoNLL F1', 'pronoun links F1', 'rules: CoNLL F1', 'rules: pronoun links F1'];
console.log(
  formatTable({
    title: 'resolve, from the words alone',
    header,
    rows: resolved.map((row) => header.map((_, at) => row[at] ?? '')),
  }),
);

const models = new Models({});
async function parserRow(name: string, most = Infinity): Promise<[string, ...number[]]> {
  const sentences = (await collect(readCorpus(data(name)))).flatMap((document) => document.sentences).slice(0, most);
  const text = { id: '', index: 0, file: name, language: /(\w\w)_\w+-ud/.exec(name)?.[1], sentences, entities: [] };
  return [name, ...Object.values(await scoreParser(await models.parser(), [text]))];
}
const parsed = [];
for (const name of MAIN_TREEBANKS) parsed.push(await parserRow(name));
parsed.push(['mean', ...[1, 2, 3, 4, 5].map((column) => sum(parsed, (row) => Number(row[column])) / parsed.length)]);
for (const name of OTHER_TREEBANKS)
  parsed.push(await parserRow(`treebanks/${name}-ud-test.conllu.gz`, OTHER_SENTENCES));
await models.close();
console.log(
  formatTable({
    title: "parse, with the treebank's words",
    header: ['treebank', 'UPOS', 'agreement features', 'UAS', 'LAS', 'lemmas'],
    rows: parsed,
  }),
);
