import { readCorpus } from '../src/formats/corpora/corpus.ts';
import { scoreParser } from '../src/parse/attachment-score.ts';
import { Models } from '../src/pipeline/models.ts';
import { formatTable } from '../src/report/table.ts';
import { collect, sum } from '../src/support/collections.ts';
import { data } from '../test/support/environment.ts';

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
